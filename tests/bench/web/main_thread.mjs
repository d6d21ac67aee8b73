// The longest task on the page's main thread during a search, a scan and the opening of a long
// session, at a phone's size and with that thread slowed four times.
// Run scripts/test-web once first.
//
//     node tests/bench/web/main_thread.mjs [ROUNDS [WORK [SLOWDOWN]]]
import { PHONE, Site, cameraFlags, logOf, paintPhotos, stateAfter } from "../../web/harness.mjs";

const SLOWDOWN = Number(process.argv[4] ?? 4);
const SCRAMBLED = stateAfter("D' U2 L2 F2 R' B2 D2 B2 R2 B2 R F U' L' D R D2 F2 U'");

/** Plain touches, since finding a control by its role is itself a long task. */
async function placesOf(tab, ...names) {
    return Promise.all(names.map(async (name) => [await tab.middleOf(tab.button(name))]));
}

function waitForHeading(tab, text) {
    return tab.page.waitForFunction(
        (wanted) => [...document.querySelectorAll("h2")].some((each) => each.textContent === wanted),
        text,
        { polling: 500, timeout: 180_000 },
    );
}

const WORKS = {
    async search(tab) {
        const [shuffle, hint] = await placesOf(tab, "Shuffle", "Hint");
        return async () => {
            for (let cube = 0; cube < 3; cube++) {
                await tab.touch(shuffle);
                await tab.page.waitForTimeout(1500);
                await tab.touch(hint);
                await tab.page.waitForTimeout(4000);
            }
        };
    },
    async session(tab) {
        await tab.store({
            ".local/share/rubik/times": logOf(100_000),
            ".config/rubik/settings": "rubik-settings 1\ntimed-cube = real\n",
        });
        const [timer] = await placesOf(tab, "Timer");
        await tab.page.evaluate(() => addEventListener("pointerup", () => performance.mark("tap"), true));
        return async () => {
            await tab.touch(timer);
            const shown = await tab.page.waitForFunction(() =>
                /Ao5 \d/.test(document.body.textContent) && performance.measure("open", "tap").duration);
            console.log(`its averages showed after ${(await shown.jsonValue()).toFixed(0)} ms`);
        };
    },
    async camera(tab) {
        const [myCube] = await placesOf(tab, "My Cube");
        return async () => {
            await tab.touch(myCube);
            await waitForHeading(tab, "Is this your cube?");
        };
    },
    async photos(tab) {
        const photos = paintPhotos(SCRAMBLED, 2);
        await tab.tap("My Cube");
        const choosing = tab.page.waitForEvent("filechooser");
        await tab.tap("Use photos");
        const chooser = await choosing;
        return async () => {
            await chooser.setFiles(photos);
            await waitForHeading(tab, "Is this your cube?");
        };
    },
};

/** Each task's milliseconds: from its start to its end, and those in which it had a core. */
function tasksIn(trace) {
    const { traceEvents } = JSON.parse(trace);
    const threadOf = (event) => `${event.pid} ${event.tid}`;
    const mains = traceEvents.filter((event) => event.args?.name === "CrRendererMain").map(threadOf);
    return traceEvents
        .filter((event) => event.name === "RunTask" && event.dur && mains.includes(threadOf(event)))
        .map((event) => ({ wall: event.dur / 1000, running: (event.tdur ?? 0) / 1000 }));
}

// Graphics in software would take the cores that a real GPU leaves free.
const flags = ["--gpu-launcher=nice -n 19", ...cameraFlags(paintPhotos(SCRAMBLED, 1))];
const site = await Site.start(flags);
for (let round = 0; round < Number(process.argv[2] ?? 3); round++) {
    for (const [name, prepare] of Object.entries(WORKS)) {
        if (name !== (process.argv[3] ?? name)) {
            continue;
        }
        let close;
        const permissions = name === "camera" ? ["camera"] : [];
        const tab = await site.visit({ after: (end) => (close = end) }, { ...PHONE, permissions });
        const work = await prepare(tab);
        const session = await tab.page.context().newCDPSession(tab.page);
        await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
        const categories = ["disabled-by-default-devtools.timeline"];
        await site.browser.startTracing(tab.page, { categories });
        await work();
        const tasks = tasksIn(await site.browser.stopTracing());
        const summaries = ["wall", "running"].map((clock) => {
            const times = tasks.map((task) => task[clock]);
            const over = times.filter((ms) => ms > 50).length;
            return `${clock}: longest ${Math.max(...times).toFixed(0)} ms, ${over} over 50`;
        });
        console.log(`${name}, ${tasks.length} tasks; ${summaries.join("; ")}`);
        await close();
    }
}
await site.stop();
