// Puts the page together, and draws a frame whenever something has changed.

const mostStarts = 500;
/** In metres: how far around a walker the sun's shadows reach, at least. */
const walkersShadowReach = 64;

/** The marker that is likeliest to be the player's, if any is. */
function spawnAmong(markers) {
    const isCalled = pattern => ({name, game}) => pattern.test(game.type ?? name);
    return markers.find(isCalled(/^(player.?)?(spawn|start)/i)) ?? markers.find(isCalled(/spawn|start|スポーン|スタート/i));
}

class Viewer {
    constructor(renderer, level, pictures, facts) {
        Object.assign(this, {renderer, level, words: facts.words, scene: new THREE.Scene()});
        const redraw = () => this.redraw();
        if (level.bounds.isEmpty()) {
            level.bounds.expandByPoint(new THREE.Vector3());
        }
        level.bounds.expandByScalar(0.001);
        this.camera = new THREE.PerspectiveCamera(45, innerWidth / innerHeight);
        this.lighting = new Lighting(this.scene, level, facts);
        this.seen = new Surfaces(level.nodes.filter(node => node.mesh), () => 'mesh');
        batchesOf(this.seen.nodes, new Materials(level, pictures, this.lighting)).forEach(batch => this.scene.add(batch));
        this.details = new Details(this.scene, level, this.words, redraw);
        const notes = facts.notes.map(({text, position}) => ({
            name: this.words.note, note: text, position: new THREE.Vector3(...position), game: {color: '#ffd84d'}, values: {}}));
        this.overlay = new Overlay(this.scene, level, notes, node => this.details.show(node));
        this.walker = new Walker(solidsOf(this.seen));
        this.walking = new Walking(this.walker, renderer.domElement, redraw);
        this.orbit = this.makeOrbit();
        this.listStarts();
        this.listenToButtons();
        this.listenToClicks();
        addEventListener('resize', redraw);
        renderer.domElement.addEventListener('webglcontextrestored', () => {
            renderer.shadowMap.needsUpdate = true;
            this.redraw();
        });
        this.showMarkers(true);
        this.showMode();
    }

    makeOrbit() {
        const {center, radius} = this.level.bounds.getBoundingSphere(new THREE.Sphere());
        const distance = 2.4 * Math.max(radius, 0.01) / Math.min(this.camera.aspect, 1);
        this.camera.position.setFromSphericalCoords(distance, THREE.Math.degToRad(58), THREE.Math.degToRad(35)).add(center);
        const orbit = new THREE.OrbitControls(this.camera, this.renderer.domElement);
        Object.assign(orbit, {target: center, screenSpacePanning: true, maxDistance: 20 * distance, minDistance: 0.01});
        orbit.update();
        orbit.addEventListener('change', () => this.redraw());
        return orbit;
    }

    listStarts() {
        const markers = this.level.nodes.filter(node => node.game.kind === 'marker');
        const spawn = spawnAmong(markers);
        // The first is the one that is chosen, and null is the middle of the view.
        this.starts = [...new Set([spawn ?? null, null, ...markers.slice(0, mostStarts)])];
        element('start').append(...this.starts.map(marker => withText('option', marker?.name ?? this.words.middle)));
        element('start').parentElement.hidden = markers.length === 0;
    }

    listenToButtons() {
        element('orbit').onclick = () => this.stopWalking();
        element('walk').onclick = element('start').onchange = () => this.startWalking();
        element('markers').onclick = () => this.showMarkers(!this.overlay.group.visible);
        element('markers').hidden = this.overlay.labelled.length === 0;
        element('about').onclick = () => element('credits').showModal();
        element('closeCredits').onclick = () => element('credits').close();
    }

    listenToClicks() {
        const canvas = this.renderer.domElement;
        let press = null;
        canvas.addEventListener('pointerdown', event => press = event.isPrimary && event.button === 0 ? event : null);
        canvas.addEventListener('pointerup', event => {
            if (!press || Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > 5) {
                return;
            }
            this.details.showOwnerOf(this.nodeAlong(this.rayThrough(this.walking.hasPointer() ? null : event)));
            if (this.walking.isOn && event.pointerType === 'mouse') {
                this.walking.takePointer();
            }
        });
        canvas.addEventListener('dblclick', event => {
            const hit = !this.walking.isOn && this.seen.cast(this.rayThrough(event));
            if (hit) {
                this.camera.position.lerp(hit.point, 0.5);
                this.orbit.target.copy(hit.point);
                this.orbit.update();
            }
        });
    }

    /** With no event, through the middle of the view. */
    rayThrough(event) {
        const spot = event ? {x: 2 * event.clientX / innerWidth - 1, y: 1 - 2 * event.clientY / innerHeight} : {x: 0, y: 0};
        const caster = new THREE.Raycaster();
        caster.setFromCamera(spot, this.camera);
        return caster.ray;
    }

    /** A walker has no pointer for the labels, and so aims at them. */
    nodeAlong(ray) {
        const isAimedAt = ({anchor}) => anchor.clone().sub(ray.origin).angleTo(ray.direction) < 0.03;
        const labelled = this.overlay.group.visible && this.walking.hasPointer() && this.overlay.labelled.find(isAimedAt);
        return labelled ? labelled.node : this.seen.cast(ray)?.node;
    }

    startWalking() {
        const marker = this.starts[element('start').selectedIndex];
        if (!this.walking.isOn) {
            this.orbit.saveState();
        }
        if (marker) {
            this.walking.begin(marker.position, forwardOf(marker));
        } else {
            const ray = this.rayThrough(null);
            const hit = this.seen.cast(ray);
            this.walking.begin(hit ? hit.point.addScaledVector(ray.direction, -0.5) : this.orbit.target, ray.direction);
        }
        this.showMode();
    }

    stopWalking() {
        if (this.walking.isOn) {
            this.walking.end();
            this.orbit.reset();
            this.showMode();
        }
    }

    showMode() {
        const isWalking = this.walking.isOn;
        this.orbit.enabled = !isWalking;
        element('orbit').setAttribute('aria-pressed', !isWalking);
        element('walk').setAttribute('aria-pressed', isWalking);
        element('pad').hidden = !isWalking;
        element('hint').textContent = isWalking ? this.words.walkHint : this.words.orbitHint;
        this.redraw();
    }

    showMarkers(isShown) {
        this.overlay.setShown(isShown);
        element('markers').setAttribute('aria-pressed', isShown);
        this.walking.isOn && this.renderer.domElement.focus();
        this.redraw();
    }

    redraw() {
        this.request ??= requestAnimationFrame(time => {
            this.request = null;
            const seconds = THREE.Math.clamp((time - (this.lastTime ?? time - 16)) / 1000, 0.001, 0.1);
            const isMoving = this.walking.isOn && this.walking.advance(seconds, this.camera);
            this.lastTime = isMoving ? time : null;
            isMoving && this.redraw();
            this.draw();
        });
    }

    draw() {
        const {renderer, camera} = this;
        const isWalking = this.walking.isOn;
        const size = [innerWidth, innerHeight, Math.min(devicePixelRatio, 2)];
        if (this.size !== size.join()) {
            this.size = size.join();
            renderer.setDrawingBufferSize(...size);
        }
        const whole = this.level.bounds.getBoundingSphere(new THREE.Sphere());
        const distance = isWalking ? 0 : camera.position.distanceTo(this.orbit.target);
        Object.assign(camera, {
            aspect: innerWidth / innerHeight,
            fov: isWalking ? 65 : 45,
            near: isWalking ? 0.08 : distance / 50,
            far: camera.position.distanceTo(whole.center) + 4 * whole.radius + distance + 10,
        }).updateProjectionMatrix();
        const focus = isWalking ? camera.position : this.orbit.target;
        if (this.lighting.follow(focus, isWalking ? walkersShadowReach : 2 * distance, distance)) {
            renderer.shadowMap.needsUpdate = true;
        }
        renderer.render(this.scene, camera);
        this.overlay.placeLabels(camera);
    }
}
