// Starts the page, or says why it cannot.

/** Null if the browser has no WebGL. */
function makeRenderer(canvas) {
    const wishes = {antialias: true, alpha: false};
    const context = canvas.getContext('webgl2', wishes) ?? canvas.getContext('webgl', wishes);
    if (!context) {
        return null;
    }
    const renderer = new THREE.WebGLRenderer({canvas, context});
    // Lights are in the editor's units, and our own shaders do the tone mapping.
    Object.assign(renderer, {physicallyCorrectLights: true, toneMapping: THREE.NoToneMapping});
    Object.assign(renderer.shadowMap, {enabled: true, autoUpdate: false});
    return renderer;
}

async function openPage() {
    const facts = JSON.parse(element('facts').textContent);
    const message = element('message');
    for (const shown of document.querySelectorAll('[data-word]')) {
        shown.textContent = facts.words[shown.dataset.word];
    }
    element('creditList').append(...facts.credits.map(credit => withText('li', credit)));
    const renderer = makeRenderer(element('view'));
    message.textContent = renderer ? facts.words.loading : facts.words.needsWebGl;
    if (!renderer) {
        return;
    }
    try {
        // Lets the message show.
        await new Promise(resume => setTimeout(resume));
        const level = new Level(bytesOfBase64(element('glb').textContent.trim()));
        element('glb').remove();
        window.diorama = new Viewer(renderer, level, await Materials.decodePictures(level), facts);
        message.hidden = true;
        element('bar').hidden = element('hint').hidden = false;
    } catch (error) {
        message.textContent = `${facts.words.failed}\n${error}`;
        throw error;
    }
}

openPage();
