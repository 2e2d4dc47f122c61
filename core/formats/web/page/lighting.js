// The sky, the sun, the fog and the lamps. The level stands still, so shadows are drawn again only when the
// visitor has moved far.

/** Of each type, how many shine at once, and how many of those cast shadows. The nearest are chosen. */
const lampLimits = {point: [16, 6], spot: [8, 2], directional: [2, 0]};
const lumensPerWatt = 683;
const sunMapSize = 2048;

class Lighting {
    constructor(scene, level, facts) {
        const sky = facts.environment;
        const vector = name => ({value: new THREE.Vector3(...sky[name])});
        this.uniforms = {
            ...Object.fromEntries(['zenithLight', 'horizonLight', 'groundLight', 'sunLight', 'towardsSun'].map(
                name => [name, vector(name)])),
            gain: {value: 2 ** sky.exposure},
            fogDensity: {value: 0},
            shadowLift: {value: 0},
        };
        Object.assign(this, {sky, skyShader: facts.skyShader + developShader, bounds: level.bounds});
        this.lightUnit = level.gltf.asset.extras?.diorama?.isPhotometric ? lumensPerWatt : 1;
        this.sun = new THREE.DirectionalLight(new THREE.Color().fromArray(sky.sunLight));
        this.sun.castShadow = sky.shadows && Math.max(...sky.sunLight) > 0;
        this.sun.shadow.mapSize.set(sunMapSize, sunMapSize);
        this.pools = Object.keys(lampLimits).map(type => this.makePool(type, level));
        const lights = [this.sun, ...this.pools.flatMap(pool => pool.lights)];
        scene.add(this.makeBackdrop(), ...lights, ...lights.map(light => light.target).filter(Boolean));
        if (this.sun.castShadow && sky.towardsSun[1] > 0) {
            scene.add(this.makeGround());
        }
    }

    /** The number of lights is part of each shader, so the same ones stand for different lamps in turn. */
    makePool(type, level) {
        const lamps = level.nodes.filter(({light}) => light?.type === type && light.intensity > 0);
        const [most, shadowed] = lampLimits[type];
        const Light = {point: THREE.PointLight, spot: THREE.SpotLight, directional: THREE.DirectionalLight}[type];
        const lights = lamps.slice(0, most).map((_, index) =>
            Object.assign(new Light(), {decay: 2, castShadow: this.sky.shadows && index < shadowed}));
        return {lamps, lights};
    }

    makeBackdrop() {
        const backdrop = new THREE.Mesh(new THREE.PlaneBufferGeometry(2, 2), new THREE.ShaderMaterial({
            uniforms: this.uniforms,
            depthWrite: false,
            vertexShader: `
                varying vec3 sight;
                void main() {
                    vec2 slope = position.xy / vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
                    sight = (vec4(slope, -1.0, 0.0) * viewMatrix).xyz;
                    gl_Position = vec4(position.xy, 0.0, 1.0);
                }`,
            fragmentShader: this.skyShader + `
                uniform float fogDensity;
                varying vec3 sight;
                void main() {
                    vec3 direction = normalize(sight);
                    vec3 light = skyLight(direction.y, 0.0) + sunGlare(direction, 1.0);
                    float reach = max(cameraPosition.y, 1.0) / max(-direction.y, 1e-4) * fogDensity;
                    float fogged = direction.y < 0.0 ? 1.0 - exp(-3.0 * min(reach * reach, 16.0)) : 0.0;
                    gl_FragColor = vec4(developed(mix(light, hazeLight(direction), fogged)), 1.0);
                }`,
        }));
        return Object.assign(backdrop, {frustumCulled: false, renderOrder: -2});
    }

    /** Shows the sun's shadows where nothing else catches them. It is drawn first, and hides nothing. */
    makeGround() {
        const sum = light => light[0] + light[1] + light[2];
        const sun = sum(this.sky.sunLight) * this.sky.towardsSun[1] / Math.PI;
        const share = 0.8 * sun / (sun + 0.6 * sum(this.sky.zenithLight) + 0.4 * sum(this.sky.horizonLight));
        const material = new THREE.ShadowMaterial({
            opacity: 1 - (1 - share) ** (1 / 2.2), transparent: false, depthWrite: false, blending: THREE.CustomBlending,
            blendDstAlpha: THREE.OneFactor});
        const sunAlone = THREE.ShaderChunk.shadowmask_pars_fragment.replace(/#if NUM_(POINT|SPOT)_LIGHT_SHADOWS > 0/g, '#if 0');
        material.onBeforeCompile = shader => {
            shader.fragmentShader = shader.fragmentShader.replace('#include <shadowmask_pars_fragment>', sunAlone);
        };
        const side = 4 * this.bounds.getSize(new THREE.Vector3()).length();
        const ground = new THREE.Mesh(new THREE.PlaneBufferGeometry(side, side).rotateX(-Math.PI / 2), material);
        this.bounds.getCenter(ground.position).setY(Math.min(this.bounds.min.y, 0));
        return Object.assign(ground, {receiveShadow: true, renderOrder: -1});
    }

    /** Lights what is within `reach` of `focus` best, and says whether the shadows need drawing again. */
    follow(focus, reach, orbitDistance) {
        const fog = this.sky.fogDistance;
        // As in the editor, someone who looks on from afar still sees the level.
        this.uniforms.fogDensity.value = fog > 0 ? 1 / Math.max(fog, 3 * orbitDistance) : 0;
        const hasSunMoved = this.aimSun(focus, reach);
        return this.pools.map(pool => this.chooseLamps(pool, focus)).includes(true) || hasSunMoved;
    }

    aimSun(focus, reach) {
        const whole = this.bounds.getBoundingSphere(new THREE.Sphere());
        const radius = Math.min(2 ** Math.ceil(Math.log2(reach)), whole.radius);
        const middle = radius < whole.radius ? focus.clone().divideScalar(radius / 2).round().multiplyScalar(radius / 2)
                                             : whole.center;
        const {target, position, shadow} = this.sun;
        if (shadow.camera.right === radius && target.position.equals(middle) && this.isSunAimed) {
            return false;
        }
        this.isSunAimed = true;
        const depth = whole.radius + middle.distanceTo(whole.center);
        target.position.copy(middle);
        position.copy(middle).addScaledVector(this.uniforms.towardsSun.value, depth);
        Object.assign(shadow.camera, {left: -radius, right: radius, top: radius, bottom: -radius, near: 0, far: 4 * depth});
        shadow.camera.updateProjectionMatrix();
        const texel = 2 * radius / sunMapSize;
        shadow.bias = -texel / (4 * depth);
        const hasLamps = this.pools.some(pool => pool.lights[0]?.castShadow);
        this.uniforms.shadowLift.value = Math.max(2 * texel, hasLamps ? 0.06 : 0);
        return true;
    }

    chooseLamps(pool, focus) {
        if (pool.focus?.distanceTo(focus) < 2) {
            return false;
        }
        pool.focus = focus.clone();
        const weightOf = ({light, position}) =>
            light.intensity / (light.type === 'directional' ? 1 : 9 + position.distanceToSquared(focus));
        pool.lamps.sort((one, other) => weightOf(other) - weightOf(one));
        const shadowed = pool.lamps.filter((_, index) => pool.lights[index]?.castShadow);
        const isSame = shadowed.every(lamp => pool.shadowed?.includes(lamp));
        pool.shadowed = isSame && pool.shadowed ? pool.shadowed : shadowed;
        pool.lights.forEach((light, index) => this.imitate(light, pool.shadowed[index] ?? pool.lamps[index]));
        return !isSame;
    }

    imitate(light, lamp) {
        const {color, intensity, range, spot} = lamp.light;
        light.color.fromArray(color);
        light.intensity = intensity / this.lightUnit;
        light.distance = range ?? 0;
        light.position.copy(lamp.position);
        light.target?.position.copy(lamp.position).add(forwardOf(lamp));
        if (spot) {
            light.angle = spot.outerConeAngle;
            light.penumbra = 1 - spot.innerConeAngle / spot.outerConeAngle;
        }
        // A lamp's own bulb casts no shadow.
        const far = Math.min(range ?? 100, 100);
        Object.assign(light.shadow.camera, {near: Math.min(0.25, far / 2), far}).updateProjectionMatrix();
        light.shadow.bias = spot ? -1e-4 : -0.02 / far;
    }
}
