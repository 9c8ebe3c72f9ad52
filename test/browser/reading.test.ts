import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { copiedBy, describeInBrowser, eventually, settled, siteInBrowser } from '../support/browser';
import { runCli, tempFolder } from '../support/cli';

const ARTICLE = `# Kubernetes 1.32: SIG Apps の覚え書き

- JobManagedBy がベータに昇格しました。<img src=x onerror="throw 1"> [押す](javascript:alert(1)) \`<script>throw 2</script>\` (#127402)
`;

const heading = (page) => page.getByRole('heading', { level: 1 }).textContent();

describeInBrowser('reading about gates', () => {
  const site = siteInBrowser(async (data) => {
    const file = path.join(tempFolder(), 'memo.md');
    const preview = path.join(tempFolder(), 'preview.md');
    writeFileSync(file, ARTICLE);
    writeFileSync(preview, '# Kubernetes 1.90 preview\n\n- The `QOSReserved` feature gate gets a louder log line.\n');
    expect(await runCli(['import', file, preview], { data })).toMatchObject({ code: 0 });
  });

  test('someone opens a gate, then its note, and sends both links to a colleague', async () => {
    const page = await site.open('/?sig=apps');
    await page.getByRole('link', { name: 'StatefulSetAutoDeletePVC', exact: true }).click();
    await page.waitForURL('**/gates/*');
    await settled(page);
    expect(await page.locator('.lead').textContent()).toMatch(/^Works by default since .* The gate is gone from 1\.35/);

    const step = await site.open(await copiedBy(page, 'Copy link to 1.32'));
    expect(await step.locator(':target').textContent()).toMatch(
      /11 Dec 2024.*Promoted to GA.*Made this change.*#128247/,
    );

    await page.locator('[id="v1.32"]').getByRole('link', { name: 'Open note' }).first().click();
    await page.waitForURL('**/notes/*');
    await settled(page);
    const note = await site.open(await copiedBy(page, 'Copy link'));
    expect(await heading(note)).toBe('Pull request #128247');
    expect(await note.getByRole('link', { name: '#128247' }).first().getAttribute('href')).toBe(
      'https://github.com/kubernetes/kubernetes/pull/128247',
    );
  });

  test('someone follows an article’s entry from a gate and back, and is told of its contradiction', async () => {
    const page = await site.open('/gates/CSIMigrationGCE');
    await page.getByRole('link', { name: /What SIG Storage changed/ }).click();
    const entry = page.locator(':target');
    expect(await entry.textContent()).toContain('Contradicts what was observed');
    await entry.getByRole('link', { name: 'CSIMigrationGCE' }).click();
    await eventually(() => page.url()).toBe(`${site.url}/gates/CSIMigrationGCE#v1.28`);
  });

  test.each([
    ['NonGracefulShutdown#v1.28', 'NodeOutOfServiceVolumeDetach#v1.28'],
    ['SelfSubjectReview', 'APISelfSubjectReview'],
    ['statefulsetautodeletepvc', 'StatefulSetAutoDeletePVC'],
    ['in-place pod resize', 'InPlacePodVerticalScaling'],
  ])('the link /gates/%s reaches %s', async (typed, reached) => {
    expect((await site.open(`/gates/${typed}`)).url()).toBe(`${site.url}/gates/${reached}`);
  });

  test('someone mistypes a name and takes the offer', async () => {
    const page = await site.open('/gates/SidecarContainer');
    await page.getByRole('link', { name: 'SidecarContainers', exact: true }).click();
    await eventually(() => heading(page)).toBe('SidecarContainers');
  });

  test.each([
    ['/', 'SidecarContianers', '/gates/SidecarContainers'],
    ['Control+k', '#128247', '/notes/pr-128247'],
    ['/', 'KEP-1287', '/gates/InPlacePodVerticalScaling'],
  ])('someone presses %s, types %s and gets there', async (shortcut, text, destination) => {
    const page = await site.open('/about');
    await page.keyboard.press(shortcut);
    await page.keyboard.type(text, { delay: 15 });
    await page.getByRole('option', { name: `Notes with “${text}”` }).waitFor();
    if (shortcut === '/') await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await eventually(() => page.url()).toBe(site.url + destination);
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

  test.each(['/?sig=', '/?q=', '/notes?q=', '/notes?gate=', '/errata?gate=', '/search?q=', '/gates/'])(
    'markup in %s stays text',
    async (start) => {
      const page = await site.open(start + encodeURIComponent('"><img src=x> OR *'));
      expect(await page.locator('img').count()).toBe(0);
      expect(
        await page.locator('main').evaluate((main) => main.textContent + main.querySelector('input')?.value),
      ).toContain('"><img src=x> OR *');
    },
  );

  test('someone writes up a SIG’s release, and then compares two releases', async () => {
    const page = await site.open('/releases/1.32');
    await page.getByRole('link', { name: /^Apps \d/ }).click();
    await page.waitForURL('**/releases/1.32?sig=apps');
    await settled(page);
    const markdown = await copiedBy(page, 'Copy as Markdown');
    expect([...markdown.matchAll(/^\| \[(\w+)\]/gm)].map(([, name]) => name)).toEqual(
      await page.locator('section:not(#gates) tbody th .gate-link').allTextContents(),
    );
    expect(markdown).toContain('#128247');

    await page.getByRole('link', { name: 'Compare', exact: true }).click();
    await page.getByLabel('From version').selectOption('1.27.1');
    await page.getByLabel('To version').selectOption('1.27.2');
    await page.getByRole('button', { name: 'Compare' }).click();
    await page.waitForURL('**/compare/1.27.1...1.27.2');
    expect(await page.locator('#flipped').textContent()).toContain('NewVolumeManagerReconstruction');
  });

  test('someone goes from a gate to its erratum', async () => {
    const page = await site.open('/gates/DRAControlPlaneController');
    await page.getByRole('link', { name: 'See the erratum' }).click();
    await page.waitForURL('**/errata?gate=*');
    expect(await page.locator('tbody td').allTextContents()).toEqual([
      '1.26–1.30',
      'Existence',
      'Alpha · off',
      'Not present',
      'Verified in the source',
    ]);
  });

  test.each([
    [0, /\/releases\/1\.\d+#removed$/],
    [1, /\/\?sig=[a-z-]+&outcome=left-alpha$/],
    [2, /\/\?sig=[a-z-]+&outcome=left-beta$/],
    [3, /\/gates\/\w+$/],
    [4, /\/\?sig=[a-z-]+&outcome=never-ga$/],
  ])('a click in chart %i of the insights leads to its gates', async (index, destination) => {
    const page = await site.open('/insights');
    await page.locator('.chart').nth(index).locator('.recharts-bar').first().locator('path').last().click();
    await eventually(() => page.url()).toMatch(destination);
  });

  test.each([
    ['/gates/JobTrackingWithFinalizers', /Removed in 1\.29.*Beta · on\s*in 1\.23\.6,\s*Beta · off\s*by 1\.23\.14/s],
    ['/gates/MemoryQoS', /How to set it.*--feature-gates=MemoryQoS=.*KubeletConfiguration.*kubeadm.*kind/s],
    ['/releases/1.32', /Removed.*PodHostIPs.*Locked.*AllowServiceLBStatusOnNonLB.*All gates as of 1\.32/s],
    ['/gates/QOSReserved', /does not have yet.*a louder log line/s],
    ['/notes/pr-128247', /@mattcary.*StatefulSetAutoDeletePVC/s],
  ])('%s reads fully without JavaScript', async (address, content) => {
    const page = await site.open(address, { javaScriptEnabled: false });
    expect(await page.locator('main').innerText()).toMatch(content);
  });
});
