"""Messages about other machines."""

MESSAGES = {
    "not_an_address": (
        "“{url}” is not an http or https address.",
        "« {url} » n'est pas une adresse http ou https.",
    ),
    "unreachable": (
        "{host} cannot be reached. Check the address and the network.",
        "{host} est injoignable. Vérifiez l'adresse et le réseau.",
    ),
    "refused": (
        "{host} answered with HTTP {status}. Check the address.",
        "{host} a répondu HTTP {status}. Vérifiez l'adresse.",
    ),
    "too_slow": ("{host} took too long to answer.", "{host} a mis trop de temps à répondre."),
    "too_large": (
        "{host} sent more than {megabytes} MB, which is the limit.",
        "{host} a envoyé plus de {megabytes} Mo, ce qui est la limite.",
    ),
    "not_public": (
        "{host} is this machine or a private network. Add such a calendar with: tenu calendar add",
        "{host} est cette machine ou un réseau privé. Ajoutez un tel calendrier avec : tenu"
        " calendar add",
    ),
}
