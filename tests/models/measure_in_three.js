// Reads models and Diorama's GLB of each with three.js, and writes their bounds and how their colours differ.
// Node decodes no pictures, so a texture counts as white, and only where there is one is compared.
const fs = require("fs");
const path = require("path");
const url = require("url");
const { JSDOM } = require("jsdom");

const folder = path.join(path.dirname(require.resolve("three")), "..");
const importFromThree = (name) => import(url.pathToFileURL(path.join(folder, name)));
const addOn = (name) => importFromThree(`examples/jsm/${name}.js`);
const metresIn = { micron: 1e-6, millimeter: 1e-3, centimeter: 0.01, inch: 0.0254, foot: 0.3048, meter: 1 };
let three;

async function loadGltf(bytes, file) {
    const loader = new (await addOn("loaders/GLTFLoader")).GLTFLoader();
    loader.setMeshoptDecoder((await addOn("libs/meshopt_decoder.module")).MeshoptDecoder);
    loader.register((parser) => {
        parser.loadTextureImage = async () => new three.Texture();
        return { name: "no pictures" };
    });
    const { scene, parser } = await loader.parseAsync(bytes, path.dirname(file) + "/");
    // Each program has its own colour for a model that states none.
    scene.isColourless = !parser.json.materials && !JSON.stringify(parser.json.meshes).includes("COLOR_0");
    return scene;
}

// In metres with Y up. three.js leaves an FBX's unit, and a 3MF's unit and axes, to its caller.
async function load(file) {
    const bytes = new Uint8Array(fs.readFileSync(file)).buffer;
    const suffix = path.extname(file).toLowerCase();
    if (suffix === ".dae") {
        const { ColladaLoader } = await addOn("loaders/ColladaLoader");
        return new ColladaLoader().parse(fs.readFileSync(file, "utf8"), "").scene;
    }
    const world = new three.Group();
    if (suffix === ".fbx") {
        const model = new (await addOn("loaders/FBXLoader")).FBXLoader().parse(bytes, "");
        // In an FBX a texture takes the place of the colour, which three.js multiplies it by.
        model.traverse((item) => [item.material].flat().forEach((each) => each?.map && each.color.setScalar(1)));
        world.scale.setScalar((model.userData.unitScaleFactor ?? 1) / 100);
        return world.add(model);
    }
    if (suffix === ".3mf") {
        const files = (await addOn("libs/fflate.module")).unzipSync(new Uint8Array(bytes));
        const text = Buffer.from(files[Object.keys(files).find((name) => /^3D\/[^/]*\.model$/.test(name))]).toString();
        world.scale.setScalar(metresIn[/<model[^>]*\sunit="(\w+)"/.exec(text)?.[1] ?? "millimeter"]);
        world.rotation.x = -Math.PI / 2;
        return world.add(new (await addOn("loaders/3MFLoader")).ThreeMFLoader().parse(bytes));
    }
    return loadGltf(bytes, file);
}

function trianglesOf(mesh, matrix) {
    const { index, attributes, groups } = mesh.geometry;
    const triangles = [];
    for (let first = 0; first + 2 < (index ?? attributes.position).count; first += 3) {
        const group = groups.find(({ start, count }) => first >= start && first < start + count);
        const material = Array.isArray(mesh.material) ? mesh.material[group?.materialIndex ?? 0] : mesh.material;
        const vertices = [0, 1, 2].map((step) => (index ? index.getX(first + step) : first + step));
        const painted = (part) => vertices.reduce((sum, at) => sum + attributes.color.getComponent(at, part) / 3, 0);
        const colour = material.color.toArray().map((value, part) => value * (attributes.color ? painted(part) : 1));
        const corners = vertices.map((at) => mesh.getVertexPosition(at, new three.Vector3()).applyMatrix4(matrix));
        triangles.push({ shape: new three.Triangle(...corners), colour: [...colour, material.map ? 1 : 0] });
    }
    return triangles;
}

function shownTriangles(scene) {
    const lists = [];
    scene.updateMatrixWorld(true);
    scene.traverseVisible((item) => {
        for (let copy = 0; item.isMesh && copy < (item.isInstancedMesh ? item.count : 1); ++copy) {
            const matrix = new three.Matrix4();
            if (item.isInstancedMesh) {
                item.getMatrixAt(copy, matrix);
            }
            lists.push(trianglesOf(item, matrix.premultiply(item.matrixWorld)));
        }
    });
    return lists.flat();
}

// The mean colour, weighted towards each of the box's six sides in turn, so that colours which swap places show.
function colourBySide(triangles, box) {
    const size = box.getSize(new three.Vector3()).length();
    return [0, 1, 2, 3, 4, 5].flatMap((side) => {
        const wall = (side < 3 ? box.min : box.max).getComponent(side % 3);
        const weights = triangles.map(({ shape }) => {
            const middle = shape.getMidpoint(new three.Vector3()).getComponent(side % 3);
            return shape.getArea() * (Math.abs(middle - wall) / size + 1e-3);
        });
        const total = weights.reduce((sum, weight) => sum + weight);
        return [0, 1, 2, 3].map((part) => {
            const mean = triangles.reduce((sum, { colour }, at) => sum + colour[part] * weights[at], 0) / total;
            return mean ** (1 / 2.2);
        });
    });
}

async function measure(model, exported) {
    const scene = await load(model).catch(() => new three.Group());
    const theirs = shownTriangles(scene);
    if (theirs.length === 0) {
        return null;
    }
    const box = new three.Box3().setFromPoints(theirs.flatMap(({ shape }) => [shape.a, shape.b, shape.c]));
    const ours = colourBySide(shownTriangles(await load(exported)), box);
    const gaps = colourBySide(theirs, box).map((value, at) => Math.abs(value - ours[at]));
    return {
        bounds: { min: box.min.toArray(), max: box.max.toArray() },
        colourDifference: scene.isColourless ? null : Math.max(...gaps),
    };
}

async function main(pairs, report) {
    console.warn = () => {};
    const { window } = new JSDOM();
    window.URL.createObjectURL = () => "";
    Object.assign(globalThis, { window, self: globalThis, DOMParser: window.DOMParser });
    three = await importFromThree("build/three.module.js");
    three.TextureLoader.prototype.load = () => new three.Texture();
    three.FileLoader.prototype.load = (name, loaded) => {
        const isInside = name.startsWith("data:");
        const bytes = isInside ? Buffer.from(name.split(",")[1], "base64") : fs.readFileSync(decodeURI(name));
        loaded(new Uint8Array(bytes).buffer);
    };
    const found = [];
    for (const [model, exported] of JSON.parse(fs.readFileSync(pairs, "utf8"))) {
        found.push(await measure(model, exported));
    }
    fs.writeFileSync(report, JSON.stringify(found));
}

main(...process.argv.slice(2));
