// The solver as WebAssembly, below the public header: see check_solver.c.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { ROOT, WEB_BUILD, output, temporaryFolder } from "./support.mjs";

output("cmake", ["--build", WEB_BUILD, "--target", "check_solver"], {
    env: { ...process.env, NODE_PATH: "/usr/share/nodejs" },
});

function check(...words) {
    const program = `${WEB_BUILD}/src/bindings/javascript/check_solver.js`;
    return output(process.execPath, [program, ...words]).trim();
}

test("the vector kernel gives what the portable one does", () => {
    assert.equal(check("kernel"), "SIMD128 agrees with portable");
});

test("memory that is used again is zeroed again", () => {
    assert.equal(check("memory"), "every block began zeroed");
});

test("the default set is made and loaded, and the small tables have their native checksums", () => {
    const folder = temporaryFolder();
    assert.equal(check("build", "default", folder), "built");
    const headers = ["2x2", "two-phase", "outskirts", "near-cubes", "optimal-small"].map((name) =>
        readFileSync(`${folder}/${name}.table`).subarray(0, 32),
    );
    assert.deepEqual(Buffer.concat(headers), readFileSync(`${ROOT}tests/data/table_headers_v1`));
    assert.equal(check("load", "default", folder), "14 moves");

    assert.match(check("build", "large", folder), /2014 MiB .* more than a 32-bit program can have/);
    assert.deepEqual(readdirSync(folder).filter((name) => name.includes("large")), []);
});
