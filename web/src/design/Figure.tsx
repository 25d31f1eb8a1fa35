// A number and what it counts. With `onClick`, it opens to what is behind it.

import "./figure.css";

type Props = { value: string; name: string; pressed?: boolean; onClick?: () => void };

/** A tile with a number and its caption. Given `onClick`, it is a button. */
export function Figure({ value, name, pressed, onClick }: Props) {
  const text = (
    <>
      <strong>{value}</strong> <span className="soft small">{name}</span>
    </>
  );
  return onClick ? (
    <button type="button" className="card figure" aria-pressed={pressed} onClick={onClick}>
      {text}
    </button>
  ) : (
    <p className="card figure">{text}</p>
  );
}
