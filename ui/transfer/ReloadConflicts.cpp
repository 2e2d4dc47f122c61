#include "ui/transfer/ReloadConflicts.h"

#include "core/base/Text.h"
#include "core/session/import/Origin.h"
#include "ui/dialogs/Sheet.h"

#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace diorama {
namespace {

/// Copies have parts of the same names, so the copy is named too.
QString nameWithinModel(const Scene& scene, const Node& node) {
    const Node* root = &node;
    while (root && !isModelRoot(*root)) {
        root = scene.find(root->parent);
    }
    return root && root != &node ? displayName(*root) + u8" › " + displayName(node) : displayName(node);
}

QString reloadConflictText(const Scene& scene, const Conflict& conflict) {
    constexpr qsizetype longestValue = 200;
    const QString name = nameWithinModel(scene, conflict.node());
    if (!conflict.mine) {
        return Text::tr("%1: was changed here, and is no longer in the file").arg(name);
    }
    if (!conflict.field || conflict.field == Field::Parent) {
        return Text::tr("%1: was moved both here and in the file").arg(name);
    }
    if (conflict.entry) {
        const auto entryIn = [&](const NodeRef& node) {
            const auto json = node->get<Properties>(Field::Properties).jsonOf(*conflict.entry);
            return json ? QString::fromUtf8(*json).left(longestValue) : Text::tr("not set");
        };
        return Text::tr("%1: property \"%2\" is %3 here, and %4 in the file")
            .arg(name, *conflict.entry, entryIn(conflict.theirs), entryIn(conflict.mine));
    }
    const auto valueIn = [&](const NodeRef& node) {
        return displayText(node->value(*conflict.field)).left(longestValue);
    };
    return Text::tr("%1: %2 is %3 here, and %4 in the file")
        .arg(name, labelOf(*conflict.field), valueIn(conflict.theirs), valueIn(conflict.mine));
}

class ReloadConflictsSheet : public Sheet {
public:
    ReloadConflictsSheet(const QStringList& rows, QWidget* parent)
        : Sheet(Text::tr("The file and the scene both changed"),
                Text::tr("The changes made here were kept. Tick any for which you want the file's version."),
                parent) {
        m_list->setAccessibleName(windowTitle());
        m_list->setWordWrap(true);
        m_list->setMinimumWidth(fontMetrics().averageCharWidth() * 80);
        for (const QString& row : rows) {
            (new QListWidgetItem(row, m_list))->setCheckState(Qt::Unchecked);
        }
        contents().addWidget(m_list);
        connect(addButton(Text::tr("Tick All")), &QPushButton::clicked, this, [this] {
            for (int row = 0; row < m_list->count(); ++row) {
                m_list->item(row)->setCheckState(Qt::Checked);
            }
        });
        connect(addDefaultButton(Text::tr("OK")), &QPushButton::clicked, this, &Sheet::accept);
    }

    bool isTicked(qsizetype row) const { return m_list->item(int(row))->checkState() == Qt::Checked; }

private:
    QListWidget* m_list = new QListWidget(this);
};

} // namespace

QList<Conflict> askAboutReloadConflicts(const Scene& scene, const QList<Conflict>& conflicts,
                                        QWidget* parent) {
    QStringList rows;
    for (const Conflict& conflict : conflicts) {
        rows.append(reloadConflictText(scene, conflict));
    }
    ReloadConflictsSheet sheet(rows, parent);
    const bool isAccepted = sheet.exec() == QDialog::Accepted;
    QList<Conflict> ticked;
    for (qsizetype row = 0; isAccepted && row < conflicts.size(); ++row) {
        if (sheet.isTicked(row)) {
            ticked.append(conflicts[row]);
        }
    }
    return ticked;
}

} // namespace diorama
