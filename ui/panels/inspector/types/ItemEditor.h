// The control for one value of a type's field, or for one item of a list.
#pragma once

#include "core/authoring/types/Values.h"

#include <QWidget>

class QToolButton;

namespace diorama {

class Workspace;

class ItemEditor : public QWidget {
public:
    using Commit = std::function<Result<>(const ValueChange&)>;

    /// `name` is what a screen reader calls it.
    static ItemEditor* make(Workspace& workspace, const TypeField& field, const QString& name, Commit commit);

    /// Nothing stands for values that differ. It may be one that does not fit.
    virtual void present(const Scene& shown, const std::optional<QByteArray>& json) = 0;
};

/// Makes the button begin and end the picking of a node for that field, and look pressed meanwhile.
void pickTargetsBy(QToolButton& button, Workspace& workspace, const QString& purpose,
                   const std::function<void(Key, const NodeReference&)>& take);

/// Selects the node, and brings it into view.
void goToNode(Workspace& workspace, Key key);

} // namespace diorama
