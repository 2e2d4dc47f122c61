// The inspector at a desk, with something selected.
#pragma once

#include "tests/panels/PanelDesk.h"
#include "ui/panels/inspector/InspectorPanel.h"

namespace diorama::test {

struct Inspector : DeskWith<InspectorPanel> {
    explicit Inspector(const QList<Key>& keys = {tree}) { select(keys); }

    glm::vec3 position(Key key) const { return node(key).transform.position; }
    QString text(const QString& name) const { return field(name).text(); }
    QStringList angles() {
        panel.setFocus();
        return {text("Rotation X"), text("Rotation Y"), text("Rotation Z")};
    }
};

inline Place moving(Key key, glm::vec3 position) {
    return {{{key, position}}};
}

} // namespace diorama::test
