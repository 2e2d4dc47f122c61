// What the game knows and does not draw: markers, volumes, routes, arrows for references, and their labels.

/** Only so many of the nearest have a label. */
const mostLabels = 100;
const usualMarkerColor = '#f0a030';

function colorOf(node) {
    return new THREE.Color(node.game.color ?? usualMarkerColor);
}

/** Where a node's label stands, and its arrows begin and end. */
function anchorOf(node) {
    if (node.game.kind === 'marker') {
        return node.position.clone().setY(node.position.y + 1);
    }
    const route = node.game.route ? routePointsOf(node) : [];
    return route[0] ?? (node.note ? node.position : boundsOf(node).getCenter(new THREE.Vector3()));
}

/** A label steps up by a few lines, to clear those of nearer things. */
function freePlaceFor({width}, x, y, taken) {
    const lineHeight = 20;
    const place = {x, y, width};
    const overlaps = other => Math.abs(other.x - x) < (other.width + width) / 2 && Math.abs(other.y - place.y) < lineHeight;
    for (let step = 0; step < 3 && taken.some(overlaps); ++step) {
        place.y = taken.find(overlaps).y - lineHeight - 0.5;
    }
    taken.push(place);
    return place;
}

class Overlay {
    /** `show` is called with a node whose label is clicked. */
    constructor(scene, level, notes, show) {
        this.origin = level.bounds.getCenter(new THREE.Vector3());
        this.lines = {points: [], colors: []};
        this.fills = {points: [], colors: []};
        for (const node of level.nodes) {
            node.game.kind === 'marker' && this.addMarker(node);
            node.game.volume && this.addVolume(node);
            node.game.route && this.addRoute(node);
            level.targetsOf(node).forEach(target => this.addArrow(anchorOf(node), anchorOf(target), colorOf(node)));
        }
        const looks = {vertexColors: THREE.VertexColors, transparent: true, depthWrite: false};
        const lines = this.geometryOf(this.lines);
        this.group = new THREE.Group().add(
            new THREE.LineSegments(lines, new THREE.LineBasicMaterial(looks)),
            // Faintly, also behind walls.
            new THREE.LineSegments(lines, new THREE.LineBasicMaterial({...looks, depthTest: false, opacity: 0.3})),
            new THREE.Mesh(this.geometryOf(this.fills),
                           new THREE.MeshBasicMaterial({...looks, opacity: 0.18, side: THREE.DoubleSide})));
        this.group.position.copy(this.origin);
        scene.add(this.group);
        this.labelled = level.nodes.filter(({game}) => game.type || (game.kind && game.kind !== 'point'))
                                   .concat(notes).map(node => ({node, anchor: anchorOf(node)}));
        this.labels = this.labelled.slice(0, mostLabels).map(() => {
            const label = element('labels').appendChild(document.createElement('button'));
            label.onclick = () => show(label.node);
            return label;
        });
    }

    geometryOf({points, colors}) {
        return new THREE.BufferGeometry().setAttribute('position', new THREE.Float32BufferAttribute(points, 3))
                                         .setAttribute('color', new THREE.Float32BufferAttribute(colors, 3));
    }

    add(list, points, color) {
        for (const point of points) {
            list.points.push(...point.clone().sub(this.origin).toArray());
            list.colors.push(color.r, color.g, color.b);
        }
    }

    addStrip(points, color) {
        this.add(this.lines, points.slice(1).flatMap((point, index) => [points[index], point]), color);
    }

    addRing(matrix, color) {
        const pointAt = angle => new THREE.Vector3(Math.cos(angle) / 2, 0, Math.sin(angle) / 2).applyMatrix4(matrix);
        this.addStrip(Array.from({length: 33}, (_, index) => pointAt(index * Math.PI / 16)), color);
    }

    addArrow(from, to, color) {
        const back = from.clone().sub(to).clampLength(0, 0.3);
        const side = new THREE.Vector3(back.z, 0, -back.x || back.y).setLength(0.35 * back.length());
        this.addStrip([from, to], color);
        this.addStrip([to.clone().add(back).add(side), to, to.clone().add(back).sub(side)], color);
    }

    addMarker(node) {
        // Clear of the floor that it stands on.
        const foot = node.position.clone().setY(node.position.y + 0.04);
        this.addRing(new THREE.Matrix4().makeScale(0.7, 1, 0.7).setPosition(foot), colorOf(node));
        this.addStrip([foot, anchorOf(node)], colorOf(node));
        this.addArrow(foot, foot.clone().addScaledVector(forwardOf(node), 0.9), colorOf(node));
    }

    addVolume(node) {
        const matrix = volumeMatrixOf(node);
        const cornersOf = ({attributes: {position}}) => Array.from({length: position.count}, (_, index) =>
            new THREE.Vector3().fromBufferAttribute(position, index).applyMatrix4(matrix));
        const isSphere = node.game.volume.form === 'sphere';
        const solid = isSphere ? new THREE.SphereBufferGeometry(0.5, 16, 8) : new THREE.BoxBufferGeometry();
        this.add(this.fills, cornersOf(solid.toNonIndexed()), colorOf(node));
        if (!isSphere) {
            this.add(this.lines, cornersOf(new THREE.EdgesGeometry(solid)), colorOf(node));
            return;
        }
        for (const turn of ['makeRotationX', 'makeRotationY', 'makeRotationZ']) {
            this.addRing(new THREE.Matrix4()[turn](Math.PI / 2).premultiply(matrix), colorOf(node));
        }
    }

    addRoute(node) {
        const points = routePointsOf(node).map(point => point.setY(point.y + 0.04));
        this.addStrip(node.game.route.closed ? points.concat(points.slice(0, 1)) : points, colorOf(node));
    }

    setShown(isShown) {
        this.group.visible = isShown;
        element('labels').hidden = !isShown;
    }

    placeLabels(camera) {
        const inView = (this.group.visible ? this.labelled : [])
            .map(({node, anchor}) => ({node, spot: anchor.clone().project(camera)}))
            .filter(({spot}) => Math.max(Math.abs(spot.x), Math.abs(spot.y), Math.abs(spot.z)) <= 1)
            .sort((one, other) => one.spot.z - other.spot.z);
        const taken = [];
        this.labels.forEach((label, index) => {
            const {node, spot} = inView[index] ?? {};
            label.hidden = !node;
            if (node && label.node !== node) {
                label.node = node;
                label.textContent = node.note ?? node.name;
                label.style.borderColor = colorOf(node).getStyle();
                label.width = label.offsetWidth;
            }
            if (node) {
                const {x, y} = freePlaceFor(label, (1 + spot.x) / 2 * innerWidth, (1 - spot.y) / 2 * innerHeight, taken);
                label.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) translate(-50%, -100%)`;
                label.style.zIndex = mostLabels - index;
            }
        });
    }
}
