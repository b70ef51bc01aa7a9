// The pages link to files, as a git host expects. This points those links at rustdoc's pages, or
// at the published source, and shows each picture from the copy that `manual.rs` puts in the page.
{
  const script = document.currentScript;
  const { page, version } = script.dataset;
  const text = script.closest(".docblock");
  const source = `https://docs.rs/crate/tumble/${version}/source/`;
  for (const link of text.querySelectorAll("a:not([href^='#'], [href*=':'])")) {
    const file = new URL(link.getAttribute("href"), source + page);
    const name = file.pathname.match(/\/(?:docs\/([\w-]+)|(README))\.md$/)?.slice(1).join("");
    link.href = name ? `constant.${name.toUpperCase().replaceAll("-", "_")}.html${file.hash}` : file;
  }
  for (const picture of text.querySelectorAll("img")) {
    const svg = document.getElementById(picture.src.split("/").pop()).textContent;
    picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }
  // The declaration of the constant that carries the page says nothing.
  document.querySelector(".item-decl").hidden = true;
}
