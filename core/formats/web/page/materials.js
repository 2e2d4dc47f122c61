// glTF's materials, lit as in the editor. The sky is the editor's own shader, which `facts.skyShader` holds.

/** The editor's tone mapping, and the sRGB curve, where r111 has only a plain gamma. */
const developShader = `
    uniform float gain;
    vec3 developed(vec3 light) {
        const float shoulder = 0.65;
        light *= gain;
        float peak = max(max(light.r, light.g), max(light.b, 1e-6));
        float over = max(peak - shoulder, 0.0);
        float shown = min(peak, shoulder) + (1.0 - shoulder) * over / (over + 1.0 - shoulder);
        float lost = peak - shown;
        light = clamp(mix(light * (shown / peak), vec3(shown), lost / (lost + 6.0)), 0.0, 1.0);
        return LinearTosRGB(vec4(light, 1.0)).rgb;
    }`;

const skyLightShader = `
    vec3 upward = viewMatrix[1].xyz;
    float smoothness = 1.0 - roughnessFactor;
    float grazing = pow(1.0 - saturate(dot(normal, geometry.viewDir)), 5.0);
    vec3 sheen = mix(material.specularColor, max(vec3(smoothness), material.specularColor), grazing);
    vec3 mirrored = mix(reflect(-geometry.viewDir, normal), normal, roughnessFactor * roughnessFactor);
    reflectedLight.indirectDiffuse = material.diffuseColor * skyLight(dot(normal, upward), 1.0);
    reflectedLight.indirectSpecular =
        sheen * (0.65 + 0.35 * smoothness) * skyLight(dot(mirrored, upward), roughnessFactor);`;

const finishShader = `
    #ifdef UNLIT
        gl_FragColor.rgb = diffuseColor.rgb;
    #endif
    float fogged = 1.0 - exp(-3.0 * min(pow2(length(vViewPosition) * fogDensity), 16.0));
    vec3 haze = hazeLight(inverseTransformDirection(-vViewPosition, viewMatrix));
    gl_FragColor.rgb = developed(mix(gl_FragColor.rgb, haze, fogged));`;

/** r111 gets the normals of an unevenly stretched instance wrong. */
const instanceNormalShader = `
    mat3 axes = mat3(instanceMatrix);
    transformedNormal = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])) * objectNormal;`;

/** Stepping off a surface keeps it from shading itself. */
const shadowLiftShader = `
    #ifdef USE_SHADOWMAP
        vec3 outward = (vec4(transformedNormal, 0.0) * viewMatrix).xyz;
        outward *= sign(dot(outward, cameraPosition - worldPosition.xyz)) / max(length(outward), 1e-20);
        worldPosition.xyz += outward * shadowLift;
    #endif
    #include <shadowmap_vertex>`;

class Materials {
    constructor(level, pictures, lighting) {
        Object.assign(this, {level, pictures, made: new Map(), textures: new Map()});
        const chunks = THREE.ShaderChunk;
        const normals = chunks.defaultnormal_vertex.replace(/transformedNormal = mat3\( instanceMatrix.*/, instanceNormalShader);
        // A lamp fades towards its range as it does in the editor.
        const reflection = chunks.bsdfs.replace('pow2( saturate( 1.0 - pow4(', '( saturate( 1.0 - pow4(');
        this.adapt = shader => {
            Object.assign(shader.uniforms, lighting.uniforms);
            shader.vertexShader = 'uniform float shadowLift;\n' + shader.vertexShader
                .replace('#include <defaultnormal_vertex>', normals)
                .replace('#include <shadowmap_vertex>', shadowLiftShader);
            shader.fragmentShader = shader.fragmentShader
                .replace('#include <bsdfs>', [reflection, lighting.skyShader, 'uniform float fogDensity;'].join('\n'))
                .replace('#include <lights_fragment_end>', skyLightShader)
                .replace('#include <tonemapping_fragment>', finishShader);
        };
    }

    /** A picture that the browser cannot decode is left out. */
    static decodePictures(level) {
        const asStored = {premultiplyAlpha: 'none', colorSpaceConversion: 'none'};
        return Promise.all((level.gltf.images ?? []).map(({bufferView, mimeType}) =>
            createImageBitmap(new Blob([level.view(bufferView)], {type: mimeType}), asStored).catch(() => null)));
    }

    /** r111 cannot use one material for both instanced and plain meshes. */
    of(part, isInstanced) {
        const key = [part.material, !part.normals, !part.colors, isInstanced].join();
        if (!this.made.has(key)) {
            this.made.set(key, this.make(this.level.gltf.materials[part.material], part));
        }
        return this.made.get(key);
    }

    make(source, part) {
        const surface = source.pbrMetallicRoughness;
        const extensions = source.extensions ?? {};
        const transmission = extensions.KHR_materials_transmission?.transmissionFactor ?? 0;
        const isClear = source.alphaMode === 'BLEND' || transmission > 0;
        const finish = this.texture(surface.metallicRoughnessTexture);
        const bump = source.normalTexture?.scale ?? 1;
        const material = new THREE.MeshStandardMaterial({
            color: new THREE.Color().fromArray(surface.baseColorFactor),
            opacity: (source.alphaMode ? surface.baseColorFactor[3] : 1) * (1 - 0.8 * transmission),
            transparent: isClear,
            depthWrite: !isClear,
            alphaTest: source.alphaCutoff ?? 0,
            metalness: surface.metallicFactor,
            roughness: Math.max(surface.roughnessFactor, 0.07),
            emissive: new THREE.Color().fromArray(source.emissiveFactor ?? [0, 0, 0]),
            emissiveIntensity: extensions.KHR_materials_emissive_strength?.emissiveStrength ?? 1,
            map: this.texture(surface.baseColorTexture, THREE.sRGBEncoding),
            emissiveMap: this.texture(source.emissiveTexture, THREE.sRGBEncoding),
            metalnessMap: finish,
            roughnessMap: finish,
            normalMap: this.texture(source.normalTexture),
            normalScale: new THREE.Vector2(bump, -bump),
            aoMap: this.texture(source.occlusionTexture),
            aoMapIntensity: source.occlusionTexture?.strength ?? 1,
            side: source.doubleSided ? THREE.DoubleSide : THREE.FrontSide,
            shadowSide: THREE.DoubleSide,
            flatShading: !part.normals,
            vertexColors: part.colors ? THREE.VertexColors : THREE.NoColors,
            dithering: true,
        });
        if (extensions.KHR_materials_unlit) {
            material.defines.UNLIT = '';
        }
        material.userData.uvSets = [surface.baseColorTexture?.texCoord ?? 0, source.occlusionTexture?.texCoord ?? 0];
        material.onBeforeCompile = this.adapt;
        return material;
    }

    texture(use, encoding = THREE.LinearEncoding) {
        const {source, sampler} = this.level.gltf.textures?.[use?.index] ?? {};
        if (!this.pictures[source]) {
            return null;
        }
        const placement = use.extensions?.KHR_texture_transform ?? {offset: [0, 0], scale: [1, 1], rotation: 0};
        const key = JSON.stringify([source, sampler, encoding, placement]);
        if (!this.textures.has(key)) {
            const {magFilter, wrapS, wrapT} = this.level.gltf.samplers[sampler];
            const wraps = {10497: THREE.RepeatWrapping, 33071: THREE.ClampToEdgeWrapping, 33648: THREE.MirroredRepeatWrapping};
            const isPixelated = magFilter === 9728;
            const texture = Object.assign(new THREE.Texture(this.pictures[source]), {
                encoding, wrapS: wraps[wrapS], wrapT: wraps[wrapT], flipY: false, matrixAutoUpdate: false,
                magFilter: isPixelated ? THREE.NearestFilter : THREE.LinearFilter, anisotropy: isPixelated ? 1 : 8,
                needsUpdate: true,
            });
            const {offset, scale: [across, down], rotation} = placement;
            const [cosine, sine] = [Math.cos(rotation), Math.sin(rotation)];
            texture.matrix.set(across * cosine, down * sine, offset[0], -across * sine, down * cosine, offset[1], 0, 0, 1);
            this.textures.set(key, texture);
        }
        return this.textures.get(key);
    }
}
