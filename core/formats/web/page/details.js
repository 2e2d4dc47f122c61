// Shows an object's type and values. All that comes from the level enters the page as text, never as HTML.

const element = id => document.getElementById(id);

function withText(tag, text) {
    const made = document.createElement(tag);
    made.textContent = text;
    return made;
}

class Details {
    constructor(scene, level, words, redraw) {
        Object.assign(this, {level, words, redraw, outline: new THREE.Box3Helper(new THREE.Box3(), 0xffffff)});
        this.outline.visible = false;
        scene.add(this.outline);
        element('closeDetails').onclick = () => this.show(null);
    }

    /** A click on a door's handle means the door. */
    showOwnerOf(node) {
        let owner = node;
        while (owner && !owner.game.type && Object.keys(owner.values).length === 0) {
            owner = owner.parent;
        }
        this.show(owner ?? node);
    }

    show(node) {
        element('details').hidden = !node;
        this.outline.visible = Boolean(node);
        if (node) {
            this.outline.box.copy(boundsOf(node)).expandByScalar(0.01);
            element('detailsName').textContent = node.name;
            element('detailsType').textContent = node.note ?? node.game.type ?? '';
            element('detailsValues').replaceChildren(...this.level.valuesOf(node).flatMap(([name, value]) => {
                const shown = document.createElement('dd');
                const items = Array.isArray(value) && value.length > 0 ? value : [value];
                items.forEach((item, index) => shown.append(index > 0 ? ', ' : '', this.shownValue(item)));
                return [withText('dt', name), shown];
            }));
        }
        this.redraw();
    }

    /** A text, or a link to the node that it points at. */
    shownValue(value) {
        const target = this.level.targetOf(value);
        if (target) {
            return Object.assign(withText('button', target.name), {onclick: () => this.show(target)});
        }
        if (typeof value === 'boolean') {
            return value ? this.words.yes : this.words.no;
        }
        if (value === null || (Array.isArray(value) && value.length === 0)) {
            return this.words.none;
        }
        return typeof value === 'string' ? value : JSON.stringify(value);
    }
}
