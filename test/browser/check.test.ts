import AxeBuilder from '@axe-core/playwright';
import { expect, it } from 'vitest';
import { EXAMPLES } from '@/components/check/examples';
import { copiedBy, describeInBrowser, eventually, siteInBrowser } from '../support/browser';

const SECRET = 'hunter2-do-not-send';
const CONFIG = `kind: KubeletConfiguration\ntoken: ${SECRET}\nfeatureGates:\n  EphemeralContainers: true\n  MemoryQoS: true\n`;

const METRICS =
  'kubernetes_build_info{git_version="v1.32.3"} 1\nkubernetes_feature_enabled{name="SidecarContainers",stage="BETA"} 0';

const editor = (page) => page.getByRole('textbox', { name: 'Config' });
const summary = (page) =>
  eventually(() => page.getByRole('region', { name: 'Result' }).getByRole('status').innerText());
const findings = (page) => page.getByRole('list', { name: 'Findings' }).getByRole('listitem');

const pick = (page, files) =>
  page
    .locator('input[type=file]')
    .setInputFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })),
    );

describeInBrowser('the upgrade check', () => {
  const site = siteInBrowser();

  it('shows findings as one types and picks releases, and no request carries the config', async () => {
    const page = await site.newPage();
    const requests = [];
    page.context().on('request', (request) => requests.push(request));
    await page.goto('/check');
    await page.locator('[aria-busy=false]').waitFor();
    expect(page.workers()).not.toEqual([]);

    await editor(page).fill(CONFIG);
    await page.getByLabel('To release').selectOption('1.32');
    await summary(page).toContain('would not start on 1.32');
    expect(await findings(page).first().innerText()).toMatch(/removed in 1\.27[^]*Line 4/);
    await page.getByLabel('To release').selectOption('1.24');
    await page.getByLabel('From release').selectOption('1.23');
    await summary(page).toContain('Nothing here stops 1.24');
    await page.getByRole('heading', { name: 'The plan from 1.23 to 1.24' }).waitFor();
    expect(await copiedBy(page, 'Copy as Markdown')).toContain('**Nothing here stops 1.24: 2 gates checked');

    // The worker's own request is among them, so they are all in sight.
    expect(requests.map((request) => request.url())).toContain(`${site.url}/data/fields.json`);
    expect(requests.filter((request) => request.method() !== 'GET')).toEqual([]);
    const sent = requests.map((request) => [request.url(), request.headers()]);
    expect(JSON.stringify(sent)).not.toMatch(new RegExp(`${SECRET}|EphemeralContainers`));
  });

  it('goes on checking offline', async () => {
    const page = await site.open('/check');
    await page.context().setOffline(true);
    await editor(page).fill(CONFIG);
    await summary(page).toContain('1 error');
  });

  it('shares the gates, and nothing else, in a link', async () => {
    const page = await site.open('/check#to=1.32');
    await editor(page).fill(CONFIG);
    await summary(page).toContain('1.32: 1 error');
    const link = await copiedBy(page, 'Copy share link');
    expect(link).toBe(`${site.url}/check#to=1.32&kubelet-file=EphemeralContainers=true,MemoryQoS=true`);
    await summary(await site.open(link)).toContain('1.32: 1 error; 2 gates');
  });

  it.each([
    'kubelet --feature-gates=MemoryQoS=yes',
    'kubelet --feature-gates=MemoryQoS',
    'kubelet --feature-gates=MemoryQoS:true',
    'kubelet "--feature-gates=MemoryQoS=true --v=2"',
    'kubelet --feature-gates=Memory-QoS=true',
    'kubelet --pod-infra-container-image=pause',
  ])('gives the verdict on %s through a share link too', async (text) => {
    const page = await site.open('/check#to=1.35');
    await editor(page).fill(text);
    await summary(page).toContain('would not start on 1.35: 1 error');
    await summary(await site.open(await copiedBy(page, 'Copy share link'))).toContain(
      'would not start on 1.35: 1 error',
    );
  });

  it('leaves the focus in the editor while results arrive', async () => {
    const page = await site.open('/check#to=1.35');
    await editor(page).pressSequentially('kubelet --feature-gates=PodHostIPs=true', { delay: 20 });
    await summary(page).toContain('1 error');
    await page.keyboard.type(',AppArmor=true');
    await summary(page).toContain('2 errors');
  });

  it('takes dropped and picked files, and goes to a line by keyboard', async () => {
    const page = await site.open('/check');
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'kubelet.yaml'));
      return transfer;
    }, CONFIG);
    await editor(page).dispatchEvent('drop', { dataTransfer });
    await summary(page).toContain('1 error');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'args', mimeType: 'text/plain', buffer: Buffer.from('Misspelt=true') });
    await summary(page).toContain('2 errors');

    await page.getByRole('button', { name: 'kubelet.yaml:4' }).press('Enter');
    const selected = () =>
      page.locator(':focus').evaluate((area) => area.value?.slice(area.selectionStart, area.selectionEnd));
    await eventually(selected).toBe('  EphemeralContainers: true');
    await page.getByRole('button', { name: 'Remove this file' }).press('Enter');
    await summary(page).toContain('1 error; 1 gate');
  });

  it('judges two files of one name, a UTF-16 one, and the rest beside a binary one, with the editor in view', async () => {
    const page = await site.open('/check', { viewport: { width: 1280, height: 800 } });
    await pick(page, { 'a.sh': 'kubelet --feature-gates=Misspelt=true' });
    await summary(page).toContain('1 error; 1 gate');
    await pick(page, { 'a.sh': 'kubelet --feature-gates=MemoryQoS=true', 'logo.png': [137, 0] });
    await summary(page).toMatch(/1 file could not be read.*1 error; 2 gates/);
    await page.getByText('Both are checked').waitFor();
    await pick(page, { 'windows.yaml': Buffer.from(`\ufeff${CONFIG}`, 'utf16le') });
    await summary(page).toContain('2 errors');
    await pick(page, Object.fromEntries(Array.from({ length: 80 }, (_, at) => [`node-${at}.yaml`, CONFIG])));
    await summary(page).toContain('82 errors');
    expect((await page.getByRole('textbox', { name: 'node-79.yaml' }).boundingBox()).y).toBeLessThan(500);
  });

  it('keeps the text over a reload, a visit to a finding, and an example', async () => {
    const page = await site.open('/check#to=1.32&gates=KMSv1=true');
    const text = () => eventually(() => editor(page).inputValue());
    await editor(page).fill(CONFIG);
    await page.reload();
    await text().toBe(CONFIG);
    await page.getByRole('link', { name: 'History of EphemeralContainers' }).click();
    await page.waitForURL(/gates\/Ephemeral/);
    await page.goBack();
    await text().toBe(CONFIG);
    await eventually(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe(
      'History of EphemeralContainers',
    );
    for (const { label } of EXAMPLES.slice(0, 2)) await page.getByRole('button', { name: label, exact: true }).click();
    await text().toBe(EXAMPLES[1].text);
    await page.getByRole('button', { name: 'Restore my text' }).click();
    await text().toBe(CONFIG);
    await summary(page).toContain('would not start on 1.32');
  });

  it('lays out the plan, and offers the text without what can go now', async () => {
    const page = await site.open('/check#from=1.31&to=1.35');
    await editor(page).fill(
      'kubelet --node-labels=secret --feature-gates=PodHostIPs=true,InPlacePodVerticalScaling=true',
    );
    await eventually(() => page.getByRole('list', { name: 'Plan' }).innerText()).toMatch(
      /Before the move to 1.32\s+PodHostIPs[^]*Once everything runs 1.33\s+InPlacePodVerticalScaling/,
    );
    const fixed = 'kubelet --node-labels=secret --feature-gates=InPlacePodVerticalScaling=true';
    expect(await copiedBy(page, 'Copy fixed text')).toBe(fixed);
    await page.getByRole('button', { name: 'Apply in the editor' }).click();
    await summary(page).toContain('1 warning; 1 gate');
    expect(await editor(page).inputValue()).toBe(fixed);
    expect(await page.getByRole('group', { name: 'The fix was applied' }).innerText()).toContain('PodHostIPs=true');
    await page.getByRole('button', { name: 'Undo the fix' }).click();
    await eventually(() => editor(page).inputValue()).toContain('PodHostIPs');
  });

  it('takes From from metrics, unless it is chosen afterwards', async () => {
    const page = await site.open('/check#to=1.34');
    await editor(page).fill(METRICS);
    await eventually(() => page.getByLabel('From release').inputValue()).toBe('1.32.3');
    expect(await findings(page).first().innerText()).toContain('running cluster');
    await page.getByLabel('From release').selectOption('1.33');
    await page.reload();
    await page.getByRole('heading', { name: 'The plan from 1.33 to 1.34' }).waitFor();
  });

  it('names the cause when it refuses, and says when it finds nothing', async () => {
    const page = await site.open('/check');
    await editor(page).fill('kind: Service');
    await summary(page).toContain('Nothing to judge');
    await summary(await site.open('/check#to=1.99')).toContain('lacks Kubernetes 1.99');
  });

  it('does not let the all-clear for one text stand while the next is checked', async () => {
    const page = await site.open('/check');
    await editor(page).fill('kind: Service');
    await summary(page).toContain('Nothing to judge');
    await page.getByRole('region', { name: 'Result' }).evaluate((result) => {
      window.saidWhileBusy = [];
      const record = () => result.ariaBusy === 'true' && window.saidWhileBusy.push(result.firstChild.textContent);
      new MutationObserver(record).observe(result, { attributeFilter: ['aria-busy'] });
    });
    await editor(page).fill('kubelet --feature-gates=DynamicKubeletConfig=true');
    await summary(page).toContain('would not start');
    expect(await page.evaluate(() => window.saidWhileBusy)).toEqual(['Checking…']);
  });

  it.each(['light', 'dark'])('shows every example on a phone, and passes axe in %s', async (colorScheme) => {
    const page = await site.open('/check', { colorScheme, viewport: { width: 375, height: 800 } });
    for (const { label, to } of EXAMPLES) {
      await page.getByRole('button', { name: label, exact: true }).press('Enter');
      await summary(page).toMatch(new RegExp(`(would not start on|break on the way to) ${to}`));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    }
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
});
