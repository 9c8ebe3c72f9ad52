import { expect, test } from 'vitest';
import { copiedBy, describeInBrowser, eventually, siteInBrowser } from '../support/browser';

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]{3}/u;

describeInBrowser('Japanese', () => {
  const site = siteInBrowser();

  test('someone turns their SIG’s digest to Japanese, changes SIG and release, and copies it', async () => {
    const page = await site.open('/releases/1.35/digest?sig=node');
    const heading = () => eventually(() => page.getByRole('heading', { level: 1 }).innerText());
    await page.getByRole('link', { name: '日本語' }).click();
    await heading().toBe('Kubernetes 1.35 における SIG Node の変更点');
    await eventually(() => page.locator('[lang=ja] .gist').first().innerText()).toMatch(KANA);
    await page.getByRole('link', { name: /^Apps/ }).click();
    await page.getByRole('link', { name: '1.36 →' }).click();
    await heading().toBe('Kubernetes 1.36 における SIG Apps、SIG Node の変更点');
    await eventually(() => page.locator('[lang=ja] .gist').first().innerText()).toMatch(KANA);
    expect(await copiedBy(page, 'Markdown をコピー')).toContain('## 対応が必要な変更');
  });

  test('a gate’s page has its Japanese summary for a browser that asks for Japanese', async () => {
    const page = await site.open('/gates/SidecarContainers', { locale: 'ja-JP' });
    await eventually(() => page.locator('header [lang=ja]').innerText()).toMatch(/サイドカー.*言語モデル/);
  });

  test.each(['/gates/SidecarContainers', '/releases/1.35/digest?sig=node', '/'])(
    '%s loads no translation in English',
    async (address) => {
      const page = await site.newPage({ locale: 'en-GB' });
      const bodies = [];
      page.on('response', (response) => {
        if (/html|json|script/.test(response.headers()['content-type'] ?? ''))
          bodies.push(
            response.text().then((text) => (/昇格|フィーチャーゲート|サイドカー/.test(text) ? [response.url()] : [])),
          );
      });
      await page.goto(address, { waitUntil: 'networkidle' });
      page.removeAllListeners('response');
      expect(bodies.length).toBeGreaterThan(3);
      expect((await Promise.all(bodies)).flat()).toEqual([]);
    },
  );
});
