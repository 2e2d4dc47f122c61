// The rows of what differs from an earlier scene: one for each node, and under it one for each field or
// property.
#pragma once

#include "core/edit/Address.h"
#include "core/edit/Patch.h"
#include "ui/widgets/lists/RowModel.h"
#include "ui/workspace/past/Authorship.h"

#include <QSet>

#include <array>
#include <map>

namespace diorama {

class ChangeModel : public RowModel {
    Q_OBJECT

public:
    enum class Fate : quint8 { Changed, Added, Deleted };

    struct Row {
        Key key;
        /// Nothing for the node's own row.
        std::optional<Field> field;
        Fate fate = Fate::Changed;
        /// For a field that is a map.
        std::optional<QString> entry;
    };

    /// Both only take note; the rows show it after the next `catchUp`.
    void setBase(const Scene& base);
    void follow(const Patch& patch);
    void catchUp(const Scene& scene, const Authorship& authorship);

    const Row& at(int row) const { return m_rows[row]; }
    /// As it is now, or as it was if it has been deleted.
    const Node& nodeAt(int row) const;
    /// The earlier value of a field's row, and the present one.
    std::pair<Value, Value> valuesAt(int row) const;
    /// The name of the node, the field or the property.
    QString subjectAt(int row) const;
    QString describeChangeAt(int row) const;
    /// Of the row's node, the latest first.
    QList<Person> authorsAt(int row) const { return m_authors.value(at(row).key); }
    QString summary() const;
    /// Leads from the scene back to the earlier one, for this row alone.
    Patch restoring(int row) const;

    RowId idAt(int row) const override;
    int rowOfId(RowId id) const override;
    QString textAt(int row) const override;
    QString toolTipAt(int row) const override;

private:
    struct Difference {
        Fate fate;
        Key parent;
        QList<Address> addresses;
    };

    void compare(Key key);
    void listRows();

    Scene m_base;
    Scene m_scene;
    std::optional<Scene> m_newBase;
    QSet<Key> m_touched;
    std::map<Key, Difference> m_differences;
    /// In the order of their keys.
    std::vector<Row> m_rows;
    QHash<Key, QList<Person>> m_authors;
    std::array<int, 3> m_counts{};
};

} // namespace diorama
