import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { copiedBy, describeInBrowser, eventually, settled, siteInBrowser } from '../support/browser';
import { isStaticSite } from '../support/site';
import { count, exported, PHONE, rowNames, rowOf, search, tick } from '../support/timeline-page';

const boxesOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const styleOf = (locator, property, part?) =>
  locator.evaluate((element, [name, pseudo]) => getComputedStyle(element, pseudo)[name], [property, part]);
const pngSize = (bytes: Buffer) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];

describeInBrowser('reading the timeline', () => {
  const site = siteInBrowser();

  test('someone scans the rows, and reads what each gate does', async () => {
    const page = await site.open('/?gates=InPlacePodVerticalScaling');
    expect(await page.getByRole('cell', { name: 'Resize a running Pod' }).isVisible()).toBe(true);
  });

  test('someone narrows the range, and sees which bars it cuts and when they began', async () => {
    const page = await site.open('/?gates=NodeSwap&from=1.25&to=1.31');
    const bars = rowOf(page, 'NodeSwap').locator('.bar');
    await eventually(() => bars.first().textContent()).toMatch(/from\s1\.22$/);
    const clips = await Promise.all((await bars.all()).map((bar) => styleOf(bar, 'clipPath')));
    expect(clips.map((clip) => clip !== 'none')).toEqual([true, false, true]);
  });

  test.each(['/', '/?from=1.20', '/?from=1.2&future=true'])(
    'on a phone, every release of %s has a label of its own',
    async (address) => {
      const page = await site.open(address, PHONE);
      const labels = await page.locator('.axis > * > span').evaluateAll((all) =>
        all.map((label) => {
          const words = new Range();
          words.selectNodeContents(label);
          const { left, width } = words.getBoundingClientRect();
          const { visibility, writingMode, fontSize } = getComputedStyle(label);
          const across = writingMode === 'horizontal-tb' ? width : parseFloat(fontSize) * 0.8;
          return { visibility, left: left + (width - across) / 2, right: left + (width + across) / 2 };
        }),
      );
      expect(labels.length).toBeGreaterThan(8);
      labels.forEach(({ visibility, left, right }, index) => {
        expect(visibility).toBe('visible');
        expect(left).toBeGreaterThanOrEqual(labels[index - 1]?.right ?? 0);
        expect(right).toBeLessThanOrEqual(375);
      });
    },
  );

  test('on a phone, a long count is read whole, and Reset is at hand', async () => {
    const page = await site.open('/?sig=api-machinery,cluster-lifecycle,instrumentation&involved=true', PHONE);
    const total = page.locator('.selection strong');
    expect(await total.evaluate((one) => one.getBoundingClientRect().right)).toBeLessThanOrEqual(375);
    await page.getByRole('button', { name: 'Reset' }).tap();
    await eventually(() => search(page)).toBe('');
  });

  test('someone tells a finished feature from a dropped one, and filters to the dropped', async () => {
    const page = await site.open('/?gates=PodHostIPs,DynamicKubeletConfig');
    await eventually(() => rowNames(page)).toHaveLength(2);
    const [finished, dropped] = [rowOf(page, 'PodHostIPs'), rowOf(page, 'DynamicKubeletConfig')];
    expect(await finished.locator('.change').textContent()).toBe('Always on gate removed in 1.32');
    expect(await dropped.locator('.change').textContent()).toBe('Dropped gate removed in 1.26');
    const shapeOf = (row) => styleOf(row.locator('.removal'), 'clipPath', '::before');
    expect(await shapeOf(finished)).not.toBe(await shapeOf(dropped));
    await tick(page, /^Stage/, 'Dropped');
    await eventually(() => rowNames(page)).toEqual(['DynamicKubeletConfig']);
  });

  test('someone turns on the next releases, where only plans are drawn, and learns how old they are', async () => {
    const page = await site.open('/?gates=CSIVolumeHealth');
    expect(await page.locator('.lane .planned').count()).toBe(0);
    await page.getByRole('button', { name: 'Plans' }).click();
    await page.getByLabel('Show the next three releases').click();
    await eventually(() => page.locator('.axis .to-come').allTextContents()).toEqual(['1.39?', '1.40?', '1.41?']);
    expect(await page.locator('.lane .planned').allTextContents()).toEqual(['Beta?', 'GA?']);
    expect(await page.locator('.plan-key').textContent()).toMatch(/\d+ Jul 2026/);

    const [[next], bars, plans] = await Promise.all(
      ['.axis .to-come', '.bar', '.lane .planned'].map((part) => boxesOf(page.locator(part))),
    );
    expect(bars.at(-1).right).toBeLessThanOrEqual(next.left);
    expect(plans[0].left).toBeGreaterThanOrEqual(next.left);
    const plan = page.locator('.lane .planned').first();
    expect([await styleOf(plan, 'borderStyle'), await styleOf(plan, 'backgroundColor')]).toEqual([
      'dashed',
      'rgba(0, 0, 0, 0)',
    ]);
  });

  test('someone asks what is planned for 1.39, and then what is overdue', async () => {
    const page = await site.open('/?sig=storage');
    await tick(page, /^Plans/, 'Planned for 1.39');
    await eventually(() => count(page)).toMatch(/planned for 1\.39$/);
    expect(await rowOf(page, 'CSIVolumeHealth').textContent()).toContain('beta planned for 1.39');
    expect(await rowNames(page)).not.toContain('CrossNamespaceVolumeDataSource');

    await tick(page, /^Plans/, 'Planned for 1.39', 'Overdue');
    await eventually(() => rowOf(page, 'CrossNamespaceVolumeDataSource').textContent()).toContain(
      'missed beta in 1.27',
    );
    expect(await rowNames(page)).not.toContain('CSIVolumeHealth');
  });

  test('someone finds an alpha that never came among the overdue, and opens its KEP', async () => {
    const page = await site.open('/?plan=overdue&sig=node');
    await page.getByRole('link', { name: /with no gate yet/ }).click();
    const entry = page.locator('#awaited li', { hasText: 'KEP-4438' });
    expect(await entry.textContent()).toContain('Missed its plan for alpha');
    await entry.getByRole('link').click();
    await page.waitForURL('**/keps/4438');
  });

  test('someone saves their rows as an SVG and as a PNG', async () => {
    const page = await site.open('/?sig=windows&stage=beta');
    const svg = readFileSync(await (await exported(page, 'SVG')).path(), 'utf8');
    const { words, size } = await page.evaluate((text) => {
      const { documentElement: picture } = new DOMParser().parseFromString(text, 'image/svg+xml');
      return {
        words: [...picture.querySelectorAll('text')].map(({ textContent }) => textContent),
        size: ['width', 'height'].map((side) => Number(picture.getAttribute(side))),
      };
    }, svg);
    expect(words.filter((word) => /^[A-Z]\w+[A-Z][a-z]\w*$/.test(word))).toEqual(await rowNames(page));

    const png = await exported(page, 'PNG');
    expect(png.suggestedFilename()).toMatch(/\.png$/);
    expect(pngSize(readFileSync(await png.path()))).toEqual(size.map((side) => 2 * side));
  });

  test('a link unfurls to a picture, and on a server to one of its own rows', async () => {
    const previewOf = async (address) => {
      const url = new URL(
        await (await site.open(address)).locator('meta[property="og:image"]').getAttribute('content'),
      );
      return Buffer.from(await (await fetch(new URL(url.pathname + url.search, site.url))).arrayBuffer());
    };
    const [all, filtered] = [await previewOf('/'), await previewOf('/?q=サイドカー&sig=nope,node')];
    expect(pngSize(filtered)).toEqual([1200, 630]);
    expect(filtered.equals(all)).toBe(isStaticSite);
  });

  test('the link to some picked gates keeps their order', async () => {
    const page = await site.open('/?sig=apps&sort=-name');
    await page.locator('.lanes tbody input').first().check();
    await settled(page);
    expect(await copiedBy(page, 'Copy link to these')).toMatch(/\?gates=\w+&sort=-name$/);
  });
});
