/** The build writes the two scripts' addresses on the page's script tag, as `data-site` and `data-iframe`. */
export function loadScript(name: "site" | "iframe"): void {
  const src = document.querySelector<HTMLElement>("script[data-site]")?.dataset[name];
  document.head.append(Object.assign(document.createElement("script"), { src }));
}
