// Turns the keys, the mouse and a finger into a walk, and puts the camera at the walker's eyes.

/** By their places on the keyboard, so that they suit any layout. */
const walkingKeys = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Space',
                     'ShiftLeft', 'ShiftRight'];

class Walking {
    constructor(walker, canvas, redraw) {
        Object.assign(this, {walker, canvas, redraw, isOn: false, held: new Set(), look: new THREE.Euler(0, 0, 0, 'YXZ')});
        addEventListener('keydown', event => {
            const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
            if (this.isOn && isPlain && walkingKeys.includes(event.code) && event.target === canvas) {
                event.preventDefault();
                this.press(event.code);
            }
        });
        addEventListener('keyup', event => this.held.delete(event.code));
        addEventListener('blur', () => this.held.clear());
        for (const button of element('pad').children) {
            button.onpointerdown = () => this.press(button.dataset.key);
            button.onpointerup = button.onpointerleave = () => this.held.delete(button.dataset.key);
        }
        canvas.addEventListener('pointerdown', event => this.last = event);
        canvas.addEventListener('pointermove', event => this.followPointer(event));
        document.addEventListener('pointerlockchange', () => element('sight').hidden = !this.hasPointer());
    }

    hasPointer() {
        return document.pointerLockElement === this.canvas;
    }

    /** Where the browser refuses, as in a frame or on a phone, dragging looks around. */
    takePointer() {
        this.canvas.focus();
        this.canvas.requestPointerLock?.()?.catch(() => {});
    }

    press(code) {
        this.held.add(code);
        // A tap may be over before the next frame.
        this.wantsJump ||= code === 'Space';
        this.redraw();
    }

    followPointer(event) {
        const isDragging = event.buttons !== 0 && event.pointerId === this.last?.pointerId;
        if (!this.isOn || !(this.hasPointer() || isDragging)) {
            return;
        }
        const [across, down] = this.hasPointer() ? [event.movementX, event.movementY]
                                                 : [event.clientX - this.last.clientX, event.clientY - this.last.clientY];
        this.last = event;
        this.look.y -= 0.003 * across;
        this.look.x = THREE.Math.clamp(this.look.x - 0.003 * down, -1.55, 1.55);
        this.redraw();
    }

    begin(place, forward) {
        this.isOn = true;
        this.walker.startAt(place);
        this.look.set(0, Math.atan2(-forward.x, -forward.z), 0);
        this.eyeHeight = place.y + body.eyes;
        this.takePointer();
    }

    end() {
        this.isOn = false;
        this.held.clear();
        document.exitPointerLock?.();
    }

    /** Says whether anything is still moving. */
    advance(seconds, camera) {
        const any = (...codes) => Number(codes.some(code => this.held.has(code)));
        this.look.y += 2 * seconds * (any('ArrowLeft') - any('ArrowRight'));
        const velocity = new THREE.Vector3(any('KeyD') - any('KeyA'), 0, any('KeyS', 'ArrowDown') - any('KeyW', 'ArrowUp'))
            .applyAxisAngle(new THREE.Vector3(0, 1, 0), this.look.y)
            .setLength(body.speed * (1 + any('ShiftLeft', 'ShiftRight')));
        this.walker.advance(seconds, velocity, this.wantsJump);
        this.wantsJump = false;
        // The eyes glide over the steps of a stair.
        const eyes = this.walker.feet.y + body.eyes;
        const lag = THREE.Math.clamp(this.eyeHeight - eyes, -body.knees, body.knees) * Math.exp(-15 * seconds);
        this.eyeHeight = eyes + lag;
        camera.position.copy(this.walker.feet).setY(this.eyeHeight);
        camera.quaternion.setFromEuler(this.look);
        return this.held.size > 0 || !this.walker.isStanding || Math.abs(lag) > 0.001;
    }
}
