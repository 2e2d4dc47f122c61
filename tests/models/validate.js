// Prints a line for each error that the Khronos validator finds in the glTF and GLB files that are named.
const fs = require("fs/promises");
const path = require("path");
const validator = require("gltf-validator");

async function bytesOf(file) {
    return new Uint8Array(await fs.readFile(file));
}

async function main() {
    for (const file of process.argv.slice(2)) {
        const report = await validator.validateBytes(await bytesOf(file), {
            maxIssues: 0,
            externalResourceFunction: (uri) => bytesOf(path.join(path.dirname(file), decodeURIComponent(uri))),
        });
        for (const issue of report.issues.messages.filter((message) => message.severity === 0)) {
            console.log(`${path.basename(file)}: ${issue.pointer}: ${issue.message}`);
        }
    }
}

main();
