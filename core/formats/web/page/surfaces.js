// Finds the triangles in a box or along a ray, at a cost that hardly grows with the level. One hierarchy holds
// the objects. Each different mesh has another, which its copies share.

/** A bounding volume hierarchy. A branch is split when a search first enters it, so a large level opens at once. */
class BoxTree {
    /** Six numbers for each item: its lowest corner, and its highest. */
    constructor(boxes) {
        this.boxes = boxes;
        this.root = this.branchOf(Uint32Array.from({length: boxes.length / 6}, (_, item) => item));
    }

    branchOf(items) {
        const low = [Infinity, Infinity, Infinity];
        const high = [-Infinity, -Infinity, -Infinity];
        for (const item of items) {
            for (let axis = 0; axis < 3; ++axis) {
                low[axis] = Math.min(low[axis], this.boxes[6 * item + axis]);
                high[axis] = Math.max(high[axis], this.boxes[6 * item + 3 + axis]);
            }
        }
        return {items, bounds: new THREE.Box3(new THREE.Vector3(...low), new THREE.Vector3(...high)), halves: null};
    }

    split({items, bounds}) {
        const size = bounds.getSize(new THREE.Vector3()).toArray();
        const axis = size.indexOf(Math.max(...size));
        const middleOf = item => this.boxes[6 * item + axis] + this.boxes[6 * item + 3 + axis];
        const mean = items.reduce((sum, item) => sum + middleOf(item), 0) / items.length;
        let lower = 0;
        items.forEach((item, index) => {
            if (middleOf(item) < mean) {
                items[index] = items[lower];
                items[lower++] = item;
            }
        });
        // Items that lie on top of each other are split anywhere, so that the tree stays shallow.
        const cut = Math.min(lower, items.length - lower) < items.length / 16 ? items.length >> 1 : lower;
        return [this.branchOf(items.subarray(0, cut)), this.branchOf(items.subarray(cut))];
    }

    /** Visits each item whose box meets the box or the ray, and some that are near it. */
    search(probe, visit, branch = this.root) {
        if (!probe.intersectsBox(branch.bounds)) {
            return;
        }
        if (branch.items.length <= 4) {
            branch.items.forEach(item => visit(item));
            return;
        }
        branch.halves ??= this.split(branch);
        branch.halves.forEach(half => this.search(probe, visit, half));
    }
}

/** Nine numbers for each triangle. */
function cornersOfMesh(mesh) {
    const corners = new Float32Array(3 * mesh.parts.reduce((sum, part) => sum + part.indices.length, 0));
    let next = 0;
    for (const {positions, indices} of mesh.parts) {
        for (const index of indices) {
            for (let axis = 0; axis < 3; ++axis) {
                corners[next++] = positions[3 * index + axis];
            }
        }
    }
    return corners;
}

function cornersOfBox({bounds}) {
    const box = new THREE.BoxBufferGeometry(...bounds.getSize(new THREE.Vector3()).toArray());
    return box.translate(...bounds.getCenter(new THREE.Vector3()).toArray()).toNonIndexed().attributes.position.array;
}

function cornersOfHull(mesh) {
    const points = mesh.parts.flatMap(({positions}) =>
        Array.from({length: positions.length / 3}, (_, index) => new THREE.Vector3().fromArray(positions, 3 * index)));
    if (points.length < 4 || mesh.bounds.getSize(new THREE.Vector3()).toArray().includes(0)) {
        return cornersOfMesh(mesh);
    }
    const faces = new THREE.ConvexHull().setFromPoints(points).faces;
    return faces.flatMap(({edge}) => [edge, edge.next, edge.next.next].flatMap(side => side.head().point.toArray()));
}

/** A mesh as its own triangles, its box or its hull. It is made when something first comes near. */
function shapeOf(mesh, form) {
    mesh.shapes ??= {};
    if (!mesh.shapes[form]) {
        const corners = {mesh: cornersOfMesh, box: cornersOfBox, hull: cornersOfHull}[form](mesh);
        const boxes = new Float32Array(corners.length / 9 * 6);
        for (let triangle = 0; 9 * triangle < corners.length; ++triangle) {
            for (let axis = 0, at = 9 * triangle; axis < 3; ++axis, ++at) {
                boxes[6 * triangle + axis] = Math.min(corners[at], corners[at + 3], corners[at + 6]);
                boxes[6 * triangle + 3 + axis] = Math.max(corners[at], corners[at + 3], corners[at + 6]);
            }
        }
        mesh.shapes[form] = {corners, tree: new BoxTree(boxes)};
    }
    return mesh.shapes[form];
}

class Surfaces {
    /** `formOf` gives 'mesh', 'box' or 'hull' for a node. */
    constructor(nodes, formOf) {
        this.nodes = nodes;
        this.formOf = formOf;
        const boxes = new Float64Array(6 * nodes.length);
        nodes.forEach((node, index) => {
            const {min, max} = boundsOf(node);
            min.toArray(boxes, 6 * index);
            max.toArray(boxes, 6 * index + 3);
        });
        this.tree = new BoxTree(boxes);
    }

    /** Calls `visit(corners, node)` for the triangles that a box or a ray may meet. The corners are in the world. */
    search(probe, visit) {
        this.tree.search(probe, index => {
            const node = this.nodes[index];
            if (!probe.intersectsBox(boundsOf(node))) {
                return;
            }
            const {corners, tree} = shapeOf(node.mesh, this.formOf(node));
            // The boxes go to the world, and not the probe to the mesh, since a flattened object has no inverse.
            const placed = new THREE.Box3();
            const inWorld = {intersectsBox: box => probe.intersectsBox(placed.copy(box).applyMatrix4(node.world))};
            const cornerAt = at => new THREE.Vector3().fromArray(corners, at).applyMatrix4(node.world);
            tree.search(inWorld, triangle => visit([0, 3, 6].map(at => cornerAt(9 * triangle + at)), node));
        });
    }

    /** The nearest hit, with its `node`, `point` and `distance`, or null. */
    cast(ray) {
        let nearest = null;
        this.search(ray, (corners, node) => {
            const point = ray.intersectTriangle(...corners, false, new THREE.Vector3());
            const distance = point ? point.distanceTo(ray.origin) : Infinity;
            if (distance < (nearest?.distance ?? Infinity)) {
                nearest = {node, point, distance};
            }
        });
        return nearest;
    }
}

/** The level's collision if it has any, and else `seen`. */
function solidsOf(seen) {
    const colliding = seen.nodes.filter(node => node.game.collision);
    // A block-out shape with several hulls, such as a wall with a door, fills just what its triangles enclose.
    const formOf = ({game}) => game.collision !== 'convex' ? game.collision : game.hulls ? 'mesh' : 'hull';
    return colliding.length > 0 ? new Surfaces(colliding, formOf) : seen;
}
