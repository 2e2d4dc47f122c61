// Asks the person for a node, as the target of a reference. The viewport and the outliner both answer, and
// neither changes the selection meanwhile.
#pragma once

#include "core/scene/types/NodeReference.h"

#include <QObject>
#include <QPointer>

namespace diorama {

class Workspace;

class TargetPicking : public QObject {
    Q_OBJECT

public:
    /// Each Workspace has one.
    static TargetPicking& of(Workspace& workspace);

    using Take = std::function<void(Key picked, const NodeReference& reference)>;
    /// `purpose` is a field's name. It ends with no answer if the asker goes, or the selection changes.
    void begin(QObject& asker, const QString& purpose, Take take);
    void cancel();
    /// For a node that cannot be pointed at it says so, and goes on.
    void pick(Key key);

    bool isOn() const { return bool(m_take); }
    bool isAskedBy(const QObject& asker) const { return isOn() && m_asker == &asker; }
    const QString& purpose() const { return m_purpose; }

signals:
    void changed();

private:
    explicit TargetPicking(Workspace& workspace);

    Workspace& m_workspace;
    QPointer<QObject> m_asker;
    QMetaObject::Connection m_askerGone;
    QString m_purpose;
    Take m_take;
};

} // namespace diorama
