import { words } from "../locale";

export const say = words({
  listen: ["Listen", "Écouter"],
  stop: ["Stop speaking", "Arrêter la voix"],
  test: ["Test", "Essayer"],
  speed: ["Speed", "Vitesse"],
  none: ["No voice is present", "Aucune voix n’est présente"],
  download: ["Download", "Télécharger"],
  downloaded: [
    (n: number) => `Downloading: ${n} of about 350 MB`,
    (n: number) => `Téléchargement : ${n} Mo sur environ 350`,
  ],
  noRvc: [
    "To convert the voice by an RVC server of your own, run: tenu config set rvc_url ADDRESS",
    "Pour convertir la voix par votre serveur RVC, lancez : tenu config set rvc_url ADRESSE",
  ],
  convert: ["Convert the voice with RVC", "Convertir la voix avec RVC"],
  model: ["RVC model", "Modèle RVC"],
  addModel: ["Add an RVC model", "Ajouter un modèle RVC"],
  upload: ["Upload", "Envoyer"],
  uploaded: ["The RVC server has the model.", "Le serveur RVC a le modèle."],
  warning: [
    "A .pth file can run code on the server that loads it. Tenu never opens it. Upload only one that you trust.",
    "Un fichier .pth peut exécuter du code sur le serveur qui le charge. Tenu ne l’ouvre jamais. N’envoyez qu’un fichier de confiance.",
  ],
});

export const languages = words({
  en: ["English", "Anglais"],
  fr: ["French", "Français"],
  ja: ["Japanese", "Japonais"],
});

export const parameters = words({
  rvc_f0_method: ["Pitch method", "Méthode de hauteur"],
  rvc_f0_up_key: ["Semitones up", "Demi-tons en plus"],
  rvc_index_rate: ["Index rate", "Poids de l’index"],
  rvc_filter_radius: ["Filter radius", "Rayon du filtre"],
  rvc_rms_mix_rate: ["Volume mix", "Mélange du volume"],
  rvc_protect: ["Consonant protection", "Protection des consonnes"],
});

export const SAMPLES = {
  en: "Your first meeting is at 09:30.",
  fr: "Votre premier rendez-vous est à 09:30.",
  ja: "最初の会議は九時半からです。",
};
