/** Made by scripts/catalogues.js: how to download each language that is on offer, by its code. */
declare module "virtual:catalogues" {
  const loaders: Record<string, () => Promise<{ default: import("./language").Catalogue }>>;
  export default loaders;
}
