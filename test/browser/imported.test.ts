import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { describeInBrowser, siteInBrowser } from '../support/browser';
import { runCli, tempFolder } from '../support/cli';

const ARTICLE = `# Kubernetes 1.32: SIG Apps の覚え書き

- JobManagedBy がベータに昇格しました。<img src=x onerror="throw 1"> [押す](javascript:alert(1)) \`<script>throw 2</script>\` (#127402)
`;

describeInBrowser('imported articles', () => {
  const site = siteInBrowser(async (data) => {
    const file = path.join(tempFolder(), 'memo.md');
    const preview = path.join(tempFolder(), 'preview.md');
    writeFileSync(file, ARTICLE);
    writeFileSync(preview, '# Kubernetes 1.90 preview\n\n- The `QOSReserved` feature gate gets a louder log line.\n');
    expect(await runCli(['import', file, preview], { data })).toMatchObject({ code: 0 });
  });

  test('someone finds a Japanese note by a two-character word, and its markup stays text', async () => {
    const page = await site.open('/notes');
    await page.getByRole('searchbox', { name: 'Words' }).fill('昇格');
    await page.keyboard.press('Enter');
    const text = page.locator('.note-text[lang=ja]');
    expect(await text.textContent()).toContain('<script>throw 2</script>');
    expect(await text.locator('mark').allTextContents()).toEqual(['JobManagedBy', '昇格']);
    expect(await text.locator('img, script, a').count()).toBe(0);
  });

  test('a note on a release that the catalog lacks shows on its gate’s page, and links to no missing page', async () => {
    const page = await site.open('/gates/QOSReserved', { javaScriptEnabled: false });
    expect(await page.locator('main').innerText()).toMatch(/does not have yet.*a louder log line/s);
    await page.getByRole('link', { name: /1\.90 preview/ }).click();
    await page.waitForURL('**/articles/**');
    expect(await page.locator('a[href*="/releases/1.90"]').count()).toBe(0);
  });
});
