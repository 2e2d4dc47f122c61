// The controls for a whole value of a type's field: one, or one for each item of a list. It serves an
// object's values and a field's default alike.
#pragma once

#include "ui/panels/inspector/types/ItemEditor.h"

class QLabel;
class QVBoxLayout;

namespace diorama {

/// Further ones are kept, and not listed.
inline constexpr qsizetype maxListedItems = 100;

class ValueEditor : public QWidget {
    Q_OBJECT

public:
    /// `commit` fails with a sentence, which is shown under the controls.
    ValueEditor(Workspace& workspace, ItemEditor::Commit commit);

    /// Nothing stands for values that differ. `name` is what a screen reader calls it.
    void present(const Scene& shown, const TypeField& field, const QString& name,
                 const std::optional<QByteArray>& json, bool isDefault);
    Result<> commit(const ValueChange& change);
    void clearRemark();

signals:
    /// As a row's.
    void edited();

private:
    using ListChange = std::function<void(QByteArrayList&)>;

    Result<> changeList(const ListChange& change);
    ItemEditor* makeItem(const QString& name, const ItemEditor::Commit& commit);
    QWidget* makeListLine(qsizetype index);
    QWidget* makeListEnd();

    Workspace& m_workspace;
    ItemEditor::Commit m_commit;
    TypeField m_field;
    QString m_name;
    QVBoxLayout* m_lines;
    QLabel* m_remark;
};

} // namespace diorama
