// Draws a level in few calls. The copies of a mesh that would be many vertices in all are instances, and
// everything else is merged by material and by neighbourhood.

const mostMergedVertices = 20000;
/** In metres. A batch is relative to its first object, so that map coordinates keep their precision. */
const batchCell = 64;

function addTo(lists, key, item) {
    (lists.get(key) ?? lists.set(key, []).get(key)).push(item);
}

/** `pieces` are parts of one material, each with a matrix. */
function mergedGeometry(pieces, material) {
    const total = measure => pieces.reduce((sum, {part}) => sum + measure(part), 0);
    const vertices = total(part => part.positions.length / 3);
    const geometry = new THREE.BufferGeometry();
    const attribute = (name, size) => {
        geometry.setAttribute(name, new THREE.BufferAttribute(new Float32Array(vertices * size), size));
        return geometry.attributes[name].array;
    };
    const [positions, normals] = [attribute('position', 3), attribute('normal', 3)];
    const colors = pieces[0].part.colors && attribute('color', 3);
    const uvs = [pieces.some(({part}) => part.uvs[0]) && attribute('uv', 2), material.aoMap && attribute('uv2', 2)];
    const indices = new Uint32Array(total(part => part.indices.length));
    const vector = new THREE.Vector3();
    let [first, next] = [0, 0];
    for (const {part, matrix} of pieces) {
        const turn = normalMatrixOf(matrix);
        const count = part.positions.length / 3;
        for (let index = 0, at = 3 * first; index < count; ++index, at += 3) {
            vector.fromArray(part.positions, 3 * index).applyMatrix4(matrix).toArray(positions, at);
            part.normals && vector.fromArray(part.normals, 3 * index).applyMatrix3(turn).normalize().toArray(normals, at);
            colors && vector.fromArray(part.colors, 4 * index).divideScalar(65535).toArray(colors, at);
        }
        uvs.forEach((set, slot) => set && set.set(part.uvs[material.userData.uvSets[slot]] ?? [], 2 * first));
        const order = matrix.determinant() < 0 ? [0, 2, 1] : [0, 1, 2];
        for (let corner = 0; corner < part.indices.length; ++corner) {
            indices[next++] = first + part.indices[corner - corner % 3 + order[corner % 3]];
        }
        first += count;
    }
    geometry.setIndex(new THREE.BufferAttribute(indices, 1));
    return geometry;
}

/** From cross products, which a flattened object has too. */
function normalMatrixOf(matrix) {
    const [x, y, z] = [0, 1, 2].map(column => new THREE.Vector3().setFromMatrixColumn(matrix, column));
    const columns = [[y, z], [z, x], [x, y]].flatMap(([one, other]) => one.clone().cross(other).toArray());
    return new THREE.Matrix3().fromArray(columns).multiplyScalar(matrix.determinant() < 0 ? -1 : 1);
}

function relativeTo(origin, node) {
    return node.world.clone().setPosition(node.position.clone().sub(origin));
}

function placedBatch(mesh, origin) {
    const {transparent, alphaTest, map} = mesh.material;
    mesh.position.copy(origin);
    mesh.castShadow = !transparent;
    mesh.receiveShadow = true;
    if (alphaTest > 0) {
        mesh.customDepthMaterial = new THREE.MeshDepthMaterial({depthPacking: THREE.RGBADepthPacking, map, alphaTest});
    }
    return mesh;
}

function mergedBatch(copies, materials) {
    const origin = copies[0].node.position;
    const material = materials.of(copies[0].part, false);
    const pieces = copies.map(({part, node}) => ({part, matrix: relativeTo(origin, node)}));
    return placedBatch(new THREE.Mesh(mergedGeometry(pieces, material), material), origin);
}

/** Mirrored copies would show their insides, so they are plain copies of a mirrored mesh. */
function instancedBatch(part, nodes, isMirrored, materials) {
    const origin = nodes[0].position;
    const mirror = new THREE.Matrix4().makeScale(isMirrored ? -1 : 1, 1, 1);
    const material = materials.of(part, true);
    const mesh = new THREE.InstancedMesh(mergedGeometry([{part, matrix: mirror}], material), material, nodes.length);
    nodes.forEach((node, index) => mesh.setMatrixAt(index, relativeTo(origin, node).multiply(mirror)));
    mesh.frustumCulled = false;
    return placedBatch(mesh, origin);
}

function batchesOf(nodes, materials) {
    const users = new Map();
    for (const node of nodes) {
        node.mesh.parts.forEach(part => addTo(users, part, node));
    }
    const batches = [];
    const merged = new Map();
    for (const [part, copies] of users) {
        if (copies.length > 1 && copies.length * part.positions.length / 3 > mostMergedVertices) {
            const byHand = new Map();
            copies.forEach(node => addTo(byHand, node.world.determinant() < 0, node));
            byHand.forEach((alike, isMirrored) => batches.push(instancedBatch(part, alike, isMirrored, materials)));
            continue;
        }
        for (const node of copies) {
            const cell = boundsOf(node).min.divideScalar(batchCell).floor().toArray();
            addTo(merged, [materials.of(part, false).id, ...cell].join(), {part, node});
        }
    }
    return batches.concat([...merged.values()].map(copies => mergedBatch(copies, materials)));
}
