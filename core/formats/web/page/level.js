// Reads the GLB that Diorama wrote into the page. The GLTFLoader of three.js r111 would change names, drop
// strong glows, fetch pictures by URL and make a draw call of every node.

const isObject = value => typeof value === 'object' && value !== null && !Array.isArray(value);

function bytesOfBase64(text) {
    const bytes = new Uint8Array(text.length / 4 * 3);
    // In pieces, so that no second copy of a large level is held as text.
    const piece = 1 << 20;
    let size = 0;
    for (let start = 0; start < text.length; start += piece) {
        const decoded = atob(text.slice(start, start + piece));
        for (let index = 0; index < decoded.length; ++index) {
            bytes[size++] = decoded.charCodeAt(index);
        }
    }
    return bytes;
}

class Level {
    constructor(bytes) {
        const jsonSize = new DataView(bytes.buffer).getUint32(12, true);
        this.gltf = JSON.parse(new TextDecoder().decode(bytes.subarray(20, 20 + jsonSize)));
        this.buffer = bytes.buffer;
        this.binaryStart = 28 + jsonSize;
        this.meshes = (this.gltf.meshes ?? []).map(mesh => this.readMesh(mesh));
        /** Parents come before their children. */
        this.nodes = [];
        this.byId = new Map();
        /** Around all triangles and markers. */
        this.bounds = new THREE.Box3();
        for (const index of this.gltf.scenes[0].nodes ?? []) {
            this.readNode(index, null);
        }
    }

    view(index, Type = Uint8Array) {
        const view = this.gltf.bufferViews[index];
        return new Type(this.buffer, this.binaryStart + view.byteOffset, view.byteLength / Type.BYTES_PER_ELEMENT);
    }

    /** Diorama gives each accessor a view of its own, with no stride. */
    numbers(index) {
        const accessor = this.gltf.accessors[index];
        const types = {5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array};
        return accessor && this.view(accessor.bufferView, types[accessor.componentType]);
    }

    readMesh(mesh) {
        const parts = mesh.primitives.map(({attributes, indices, material}) => ({
            positions: this.numbers(attributes.POSITION),
            normals: this.numbers(attributes.NORMAL),
            colors: this.numbers(attributes.COLOR_0),
            uvs: [this.numbers(attributes.TEXCOORD_0), this.numbers(attributes.TEXCOORD_1)],
            indices: this.numbers(indices),
            material,
        }));
        const bounds = new THREE.Box3();
        for (const part of parts) {
            bounds.union(new THREE.Box3().setFromArray(part.positions));
        }
        return {parts, bounds};
    }

    readNode(index, parent) {
        const source = this.gltf.nodes[index];
        const world = new THREE.Matrix4().compose(
            new THREE.Vector3(...source.translation ?? [0, 0, 0]),
            new THREE.Quaternion(...source.rotation ?? [0, 0, 0, 1]),
            new THREE.Vector3(...source.scale ?? [1, 1, 1]));
        if (parent) {
            world.premultiply(parent.world);
        }
        const {diorama, ...values} = isObject(source.extras) ? source.extras : {};
        const node = {
            name: source.name ?? '',
            parent,
            world,
            position: new THREE.Vector3().setFromMatrixPosition(world),
            mesh: this.meshes[source.mesh],
            light: this.gltf.extensions?.KHR_lights_punctual.lights[source.extensions?.KHR_lights_punctual.light],
            /** Its id, type, kind, collision, volume, route and colour. */
            game: isObject(diorama) ? diorama : {},
            values,
        };
        this.nodes.push(node);
        if (node.game.id !== undefined) {
            this.byId.set(node.game.id, node);
        }
        if (node.mesh || node.game.kind) {
            this.bounds.union(boundsOf(node));
        }
        for (const child of source.children ?? []) {
            this.readNode(child, node);
        }
    }

    /** Names and values, in the order of its type's fields, and then the loose ones. */
    valuesOf(node) {
        const type = this.gltf.scenes[0].extras?.diorama?.types?.find(({name}) => name === node.game.type);
        const names = new Set([...type?.fields.map(field => field.name) ?? [], ...Object.keys(node.values)]);
        return [...names].filter(name => Object.hasOwn(node.values, name)).map(name => [name, node.values[name]]);
    }

    /** The node that a value points at, if it is a reference. */
    targetOf(value) {
        return isObject(value) ? this.byId.get(value.node) : undefined;
    }

    targetsOf(node) {
        return Object.values(node.values).flat().map(value => this.targetOf(value)).filter(Boolean);
    }
}

function routePointsOf(node) {
    return node.game.route.points.map(point => new THREE.Vector3(...point).applyMatrix4(node.world));
}

/** From a unit box or sphere to the world. */
function volumeMatrixOf(node) {
    const {form, size, centre} = node.game.volume;
    const sides = form === 'sphere' ? Array(3).fill(Math.max(...size)) : size;
    return new THREE.Matrix4().makeScale(...sides).setPosition(...centre).premultiply(node.world);
}

function boundsOf(node) {
    if (node.mesh) {
        return node.mesh.bounds.clone().applyMatrix4(node.world);
    }
    if (node.game.route?.points.length) {
        return new THREE.Box3().setFromPoints(routePointsOf(node));
    }
    if (node.game.volume) {
        return new THREE.Box3().expandByPoint(new THREE.Vector3()).expandByScalar(0.5).applyMatrix4(volumeMatrixOf(node));
    }
    return new THREE.Box3().expandByPoint(node.position).expandByScalar(0.25);
}

/** Nodes face -Z. */
function forwardOf(node) {
    return new THREE.Vector3(0, 0, -1).transformDirection(node.world);
}
