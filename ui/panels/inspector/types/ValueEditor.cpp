#include "ui/panels/inspector/types/ValueEditor.h"

#include "ui/panels/inspector/Lines.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace diorama {
namespace {

/// All that the controls are made from. They are made anew when it changes.
QString shapeOfControls(TypeField field, const QString& name) {
    field.givenDefault.clear();
    field.help.clear();
    field.order = 0;
    return name + QString::fromUtf8(field.toJson());
}

} // namespace

ValueEditor::ValueEditor(Workspace& workspace, ItemEditor::Commit commit)
    : m_workspace(workspace), m_commit(std::move(commit)), m_lines(tightColumn()), m_remark(remarkLabel()) {
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(m_lines);
    column->addWidget(m_remark);
}

void ValueEditor::present(const Scene& shown, const TypeField& field, const QString& name,
                          const std::optional<QByteArray>& json, bool isDefault) {
    m_field = field;
    m_name = name;
    if (isDefault == styleSheet().isEmpty()) {
        setStyleSheet(isDefault ? "QLineEdit, QComboBox { color: palette(dark); font-style: italic; }" : "");
    }
    const QString shape = shapeOfControls(field, name);
    if (!field.isList) {
        const auto make = [this](qsizetype) {
            return makeItem(m_name, std::bind_front(&ValueEditor::commit, this));
        };
        static_cast<ItemEditor*>(keepLinesIn(*m_lines, {shape}, make).first())->present(shown, json);
        return;
    }
    const QByteArrayList items = json ? itemsOf(*json) : QByteArrayList();
    const qsizetype listed = std::min(items.size(), maxListedItems);
    QStringList ids;
    for (qsizetype index = 0; index < listed; ++index) {
        ids.append(shape + QString::number(index));
    }
    const QWidgetList lines = keepLinesIn(*m_lines, ids << shape, [&](qsizetype index) {
        return index < listed ? makeListLine(index) : makeListEnd();
    });
    for (qsizetype index = 0; index < listed; ++index) {
        static_cast<ItemEditor*>(lines[index]->layout()->itemAt(0)->widget())->present(shown, items[index]);
    }
    lines.last()->findChild<QLabel*>()->setText(!json             ? tr("Mixed")
                                                : items.isEmpty() ? tr("Empty")
                                                : items.size() > listed
                                                    ? tr("and %Ln more", nullptr, int(items.size() - listed))
                                                    : QString());
}

Result<> ValueEditor::commit(const ValueChange& change) {
    Result<> result = m_commit(change);
    showRemark(*m_remark, result ? QString() : result.error());
    emit edited();
    return result;
}

void ValueEditor::clearRemark() {
    showRemark(*m_remark, {});
}

Result<> ValueEditor::changeList(const ListChange& change) {
    return commit([&](const QByteArray& json) {
        QByteArrayList items = itemsOf(json);
        change(items);
        return listOf(items);
    });
}

ItemEditor* ValueEditor::makeItem(const QString& name, const ItemEditor::Commit& commit) {
    ItemEditor* item = ItemEditor::make(m_workspace, m_field, name, commit);
    for (const TextField* text : item->findChildren<TextField*>()) {
        connect(text, &TextField::refused, this,
                [this](const QString& reason) { showRemark(*m_remark, reason); });
        connect(text, &TextField::escaped, this, &ValueEditor::clearRemark);
        connect(text, &TextField::finished, this, &ValueEditor::edited);
    }
    return item;
}

QWidget* ValueEditor::makeListLine(qsizetype index) {
    // Someone else may have shortened the list since the line was shown.
    const auto changeItem = [this, index](const ListChange& change) {
        return changeList([&](QByteArrayList& items) {
            if (index < items.size()) {
                change(items);
            }
        });
    };
    const QString name = QString("%1 %2").arg(m_name, QString::number(index + 1));
    auto* line = new QWidget;
    QHBoxLayout* cells = tightLine(line);
    cells->setSpacing(0);
    cells->addWidget(makeItem(name,
                              [this, index, changeItem](const ValueChange& change) {
                                  return changeItem([&](QByteArrayList& items) {
                                      const QByteArray item = change(items[index]);
                                      items[index] = item.isEmpty() ? m_field.plainItem() : item;
                                  });
                              }),
                     1);
    QToolButton* up = smallButton("chevronUp", tr("Move %1 Up").arg(name));
    QToolButton* remove = smallButton("close", tr("Remove %1").arg(name));
    up->setEnabled(index > 0);
    cells->addWidget(up);
    cells->addWidget(remove);
    connect(up, &QToolButton::clicked, this, [index, changeItem] {
        changeItem([index](QByteArrayList& items) { items.swapItemsAt(index, index - 1); });
    });
    connect(remove, &QToolButton::clicked, this,
            [index, changeItem] { changeItem([index](QByteArrayList& items) { items.removeAt(index); }); });
    for (QToolButton* button : {up, remove}) {
        // What is being typed belongs to the item that is in its line now.
        connect(button, &QToolButton::pressed, this, [this] { finishTyping(*this); });
    }
    return line;
}

QWidget* ValueEditor::makeListEnd() {
    auto* line = new QWidget;
    QLabel* words = plainLabel();
    setRole(words, Role::Quiet);
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    words->setContentsMargins(5, 3, 0, 3);
    QToolButton* add = smallButton("add", tr("Add to %1").arg(m_name));
    tightLine(line)->addWidget(words, 1);
    line->layout()->addWidget(add);
    const auto append = [this](const QByteArray& item) {
        changeList([&](QByteArrayList& items) { items.append(item); });
    };
    if (m_field.type == ValueType::Node) {
        pickTargetsBy(*add, m_workspace, m_field.name,
                      [append](Key, const NodeReference& reference) { append(reference.toJson()); });
    } else {
        connect(add, &QToolButton::clicked, this, [this, append] { append(m_field.plainItem()); });
    }
    return line;
}

} // namespace diorama
