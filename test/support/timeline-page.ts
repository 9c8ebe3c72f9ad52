export const PHONE = { viewport: { width: 375, height: 812 }, hasTouch: true, isMobile: true };

export const rowNames = (page) => page.locator('.lanes tbody th').allTextContents();
export const rowOf = (page, name) =>
  page.locator('.lanes tbody tr', { has: page.getByLabel(`Pick ${name}`, { exact: true }) });
export const search = (page) => new URL(page.url()).search;
export const filterBox = (page) => page.getByRole('searchbox', { name: /^Filter/ });
export const count = (page) => page.locator('.selection strong').textContent();

export async function tick(page, menu, ...options) {
  await page.getByRole('button', { name: menu }).first().click();
  for (const option of options) await page.getByRole('checkbox', { name: new RegExp(`^${option} \\d`) }).click();
  await page.keyboard.press('Escape');
}

export async function exported(page, format) {
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: format }).click(),
  ]);
  return download;
}
