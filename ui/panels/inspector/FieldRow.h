// One line of the inspector: a label, this widget with the editors, and a button that resets the field.
#pragma once

#include "core/edit/Edit.h"
#include "ui/panels/inspector/InspectedNodes.h"

#include <QWidget>

#include <functional>

class QGridLayout;
class QLabel;
class QToolButton;

namespace diorama {

class OverrideMark;
class TextField;
class Workspace;

/// What all the nodes agree on, or nothing if they differ. There must be at least one.
template <typename Read>
auto agreed(const Nodes& nodes, Read read) {
    const auto first = read(*nodes.first());
    const bool isAgreed = std::ranges::all_of(nodes, [&](const Node* node) { return read(*node) == first; });
    return isAgreed ? std::optional(first) : std::nullopt;
}

class FieldRow : public QWidget {
    Q_OBJECT

public:
    void addTo(QGridLayout& grid);
    /// The row serves those of these kinds, and is hidden if there are none.
    void follow(const InspectedNodes& subjects, KindSet kinds);

    /// Whether something is being typed, dragged or picked.
    bool isBusy() const;
    bool hasKeyboard() const;
    virtual void clearRemarks() { remark({}); }
    /// Accepts what is being typed.
    void finish();
    /// Plain text under the row, until the next try. An empty one takes it away.
    void remark(const QString& text);

signals:
    /// What the row should show has changed by its own doing.
    void edited();

protected:
    /// A node's new value. It is given the node as the draft has it.
    using Rule = std::function<Value(const Node&)>;

    FieldRow(Workspace& workspace, Field field, const QString& label = {});

    Workspace& workspace() const { return m_workspace; }
    Field field() const { return m_field; }
    const QString& label() const { return m_label; }

    void addEditor(QWidget* editor, const QString& name = {});
    void addBesideLabel(QWidget* widget);
    /// For a field that the row lays out itself.
    void watch(TextField* text, const QString& name);
    void hideReset() { m_canReset = false; }
    /// The row has no label, and takes the whole width.
    void spanLabel() { m_hasLabel = false; }
    /// It has no reset button and no mark of an override either, and takes their room too.
    void spanAll();
    OverrideMark& overrideMark() const { return *m_override; }
    /// For a row that makes controls as it goes, which Qt puts at the end of the whole window's tab order.
    void orderTabs();

    /// Returns whether there is anything to show.
    virtual bool present(const Nodes& samples) = 0;
    virtual void reset();

    /// For a row that shows more than whether its nodes agree.
    const Scene& scene() const { return m_subjects.scene; }
    const InspectedNodes& subjects() const { return m_subjects; }
    Nodes allNodes() const { return ofKinds(m_subjects.all, m_kinds); }

    template <typename T>
    std::optional<T> agreedValue(const Nodes& nodes) const {
        return agreed(nodes, [this](const Node& node) { return node.get<T>(m_field); });
    }

    /// Those of its nodes that are still there, as the draft has them.
    Nodes draftNodes() const;
    QList<Key> draftKeys() const;
    void preview(const Rule& rule);
    void cancelPreview();
    void commit(const Rule& rule);
    void commit(const Value& value);
    /// Nothing if all its nodes are gone.
    virtual std::optional<Edit> editFor(const Rule& rule) const;

private:
    Workspace& m_workspace;
    Field m_field;
    QString m_label;
    QWidget* m_labelCell;
    QToolButton* m_reset;
    QLabel* m_remark;
    OverrideMark* m_override = nullptr;
    bool m_canReset = true;
    bool m_hasLabel = true;
    bool m_spansAll = false;
    InspectedNodes m_subjects;
    KindSet m_kinds;
};

} // namespace diorama
