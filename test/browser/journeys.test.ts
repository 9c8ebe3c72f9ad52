import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { copiedBy, describeInBrowser, eventually, settled, siteInBrowser } from '../support/browser';
import { isStaticSite } from '../support/site';

const heading = (page) => page.getByRole('heading', { level: 1 }).textContent();
const lead = (page) => page.locator('.lead').textContent();

describeInBrowser('reading about gates', () => {
  const site = siteInBrowser();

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
    const page = await site.newPage();
    await page.goto(`/gates/${typed}`);
    await eventually(() => page.url()).toBe(`${site.url}/gates/${reached}`);
  });

  test('someone mistypes a name and takes the offer', async () => {
    const page = await site.open('/gates/SidecarContainer');
    await page.getByRole('link', { name: 'SidecarContainers', exact: true }).click();
    await eventually(() => heading(page)).toBe('SidecarContainers');
  });

  test.each([
    ['/', 'SidecarContianers', '/gates/SidecarContainers'],
    ['Control+k', 'spec.managedBy', '/gates/JobManagedBy'],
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

  test.each(['/?sig=', '/?q=', '/notes?q=', '/notes?gate=', '/errata?gate=', '/search?q=', '/gates/'])(
    'markup in %s stays text',
    async (start) => {
      const page = await site.open(start + encodeURIComponent('"><img src=x> OR *'));
      expect(await page.locator('img').count()).toBe(0);
      await eventually(() =>
        page.locator('main').evaluate((main) => main.textContent + main.querySelector('input')?.value),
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
    await eventually(() => page.locator('#flipped').textContent()).toContain('NewVolumeManagerReconstruction');
  });

  test.each([
    ['/sigs/storag', 'SIG Storage'],
    ['/releases/1.99', 'gatewatch sync'],
    ['/compare/1.30', '1.30...1.33'],
    ['/notes/pr-1', 'Search the notes'],
    ['/articles/none', 'What SIG Apps changed'],
    ['/nowhere', 'no page at this address'],
  ])('%s is a 404 that offers %s', async (address, offer) => {
    const page = await site.newPage();
    expect((await page.goto(address)).status()).toBe(404);
    await eventually(() => page.locator('main').innerText()).toContain(offer);
  });

  test.each([
    ['/releases/1.35?sig=node', ['#134298', '#133779']],
    ['/compare/1.33...1.35', ['#134298', '#133779']],
    ['/releases/1.35.2', ['#134298']],
  ])('%s opens with the notes that require action', async (address, prs) => {
    const first = (await site.open(address)).locator('main section').first();
    expect(await first.getByRole('heading').textContent()).toContain('Read before you upgrade');
    for (const pr of prs) expect(await first.textContent()).toContain(pr);
  });

  test('someone reads their SIG’s digest, copies it, and goes on to all of its notes', async () => {
    const page = await site.open('/releases/1.35?sig=node');
    await page.getByRole('link', { name: 'Read as an article' }).click();
    await eventually(() => heading(page)).toBe('What changed for SIG Node in Kubernetes 1.35');
    expect(await copiedBy(page, 'Copy as Markdown')).toMatch(
      /^# What changed for SIG Node.*## What needs action.*#134298.*## Sources/s,
    );
    await page.goBack();
    await page.getByRole('link', { name: 'All notes' }).click();
    await page.waitForURL('**/notes?release=1.35&sig=node');
    await eventually(() => lead(page)).toMatch(/^\d+ notes of/);
    expect(await page.getByLabel('SIG', { exact: true }).inputValue()).toBe('node');
  });

  test('someone searches the notes for a phrase, and resets the search', async () => {
    const page = await site.open('/notes');
    await page.getByRole('searchbox', { name: 'Words' }).fill('"streaming list encoding"');
    await page.keyboard.press('Enter');
    await eventually(() => page.locator('.note mark').allTextContents()).toContain('streaming list encoding');
    await page.getByRole('link', { name: 'Reset' }).click();
    await eventually(() => page.locator('input:focus').inputValue()).toBe('');
  });

  test.each([
    ['/releases', 'Release', ['1.2', '1.3']],
    ['/sigs', 'SIG', ['API Machinery', 'Apps']],
    ['/errata?kind=stage', 'Gate', null],
    ['/compare/1.32...1.33', 'Gate', null],
  ])('someone sorts %s by a heading, and the link keeps the order', async (address, title, first) => {
    const page = await site.open(address);
    const names = (on) => on.locator('table').first().locator('tbody th a:first-of-type').allTextContents();
    const button = page.locator('table').first().getByRole('button', { name: title, exact: true });
    await button.click();
    const rising = await names(page);
    if (first) expect(rising.slice(0, 2)).toEqual(first);
    else expect(rising).toEqual(rising.toSorted(new Intl.Collator('en').compare));
    await button.click();
    await eventually(() => page.url()).toMatch(/sort=-\w+$/);
    const falling = await names(page);
    expect([falling[0], falling.at(-1)]).toEqual([rising.at(-1), rising[0]]);
    const elsewhere = await site.open(page.url());
    await eventually(() => names(elsewhere)).toEqual(falling);
  });

  test('someone says which version they run, and other gates’ pages answer for it', async () => {
    const page = await site.open('/gates/SidecarContainers');
    await page.getByLabel('The version that you run').selectOption('1.28');
    await page.goto('/gates/UserNamespacesSupport');
    await eventually(() => page.locator('.my-version strong').textContent()).toMatch(
      /^On 1\.28 it works only when turned on/,
    );
    expect(await page.locator('#recipes').textContent()).toContain('kubeadm.k8s.io/v1beta3');
    expect(await page.locator('#fields').textContent()).toContain('spec.hostUsers');
    expect(await (await site.open(page.url())).locator('.my-version strong').textContent()).toBe('');
  });

  test('a link to a release in which nothing happened unfolds it', async () => {
    const quiet = (page) => page.locator('[id="v1.31"]').isVisible();
    expect(await quiet(await site.open('/gates/PodHostIPs'))).toBe(false);
    const page = await site.open('/releases/1.31');
    await page.locator('#gates').getByRole('link', { name: 'PodHostIPs' }).click();
    await eventually(() => quiet(page)).toBe(true);
  });

  test('the errata say which releases they were not checked for', async () => {
    const errata = await site.open('/errata?release=1.36');
    await eventually(() => lead(errata)).toContain('not checked for 1.36');
  });

  test('someone downloads a comparison under its filter', async () => {
    const page = await site.open('/compare/1.30...1.33?sig=apps');
    await page.getByRole('button', { name: 'Export' }).click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'JSON' }).click(),
    ]);
    const { rows } = JSON.parse(readFileSync(await download.path(), 'utf8'));
    expect(download.suggestedFilename()).toMatch(/sig-apps\.json$/);
    expect(rows.map(({ gate }) => gate)).toEqual(await page.locator('tbody th').allTextContents());
  });

  test.skipIf(isStaticSite)('a SIG’s chip filters without JavaScript', async () => {
    const page = await site.open('/releases/1.32', { javaScriptEnabled: false });
    await page.getByRole('link', { name: /^Apps \d/ }).click();
    await eventually(() => heading(page)).toBe('Kubernetes 1.32 for SIG Apps');
  });

  test('someone goes from a gate to its erratum', async () => {
    const page = await site.open('/gates/DRAControlPlaneController');
    await page.getByRole('link', { name: 'See the erratum' }).click();
    await page.waitForURL('**/errata?gate=*');
    await eventually(() => page.locator('tbody td').allTextContents()).toEqual([
      '1.26–1.30',
      'Existence',
      'Alpha · off',
      'Not present',
      'Verified in the source',
      'Official page',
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
    ['/gates/JobTrackingWithFinalizers', /gone from 1\.29.*Beta · on\s*in 1\.23\.6,\s*Beta · off\s*by 1\.23\.14/s],
    ['/gates/QOSReserved', /How to set it.*QOSReserved(=|: )true/s],
    ['/releases/1.32', /Removed.*PodHostIPs.*Locked.*AllowServiceLBStatusOnNonLB.*All gates as of 1\.32/s],
    ['/notes/pr-128247', /model-written.*@mattcary.*StatefulSetAutoDeletePVC/s],
  ])('%s reads fully without JavaScript', async (address, content) => {
    const page = await site.open(address, { javaScriptEnabled: false });
    expect(await page.locator('main').innerText()).toMatch(content);
  });
});
