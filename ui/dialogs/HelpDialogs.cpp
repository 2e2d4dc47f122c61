#include "ui/dialogs/HelpDialogs.h"

#include "core/base/Text.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/widgets/MenuText.h"
#include "ui/workspace/Actions.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace diorama {
namespace {

using HelpRows = QList<QStringList>;

/// A sheet around a table that is only for reading.
class TableDialog : public DialogFrame {
public:
    TableDialog(const QString& heading, const QString& explanation, int columns, QWidget* parent)
        : DialogFrame(heading, explanation, parent), m_table(new QTreeWidget) {
        setAttribute(Qt::WA_DeleteOnClose);
        m_table->setAccessibleName(heading);
        m_table->setColumnCount(columns);
        m_table->setHeaderHidden(true);
        m_table->setIndentation(0);
        m_table->setItemsExpandable(false);
        m_table->setSelectionMode(QAbstractItemView::NoSelection);
        m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        contents().addWidget(m_table);
        connect(addDefaultButton(DialogFrame::tr("Close")), &QPushButton::clicked, this, &QDialog::accept);
    }

    void addSection(const QString& title, const HelpRows& rows) {
        if (rows.isEmpty()) {
            return;
        }
        auto* section = new QTreeWidgetItem(m_table, {title});
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        section->setFont(0, bold);
        section->setForeground(0, palette().link());
        section->setFirstColumnSpanned(true);
        for (const QStringList& row : rows) {
            section->addChild(new QTreeWidgetItem(row));
        }
        section->setExpanded(true);
    }

    void addSearch() {
        auto* search = new QLineEdit;
        search->setPlaceholderText(Text::tr("Search by name or key"));
        search->setAccessibleName(search->placeholderText());
        connect(search, &QLineEdit::textChanged, this, &TableDialog::showOnly);
        contents().insertWidget(0, search);
        search->setFocus();
    }

    /// As wide as the language needs.
    void showWithHeight(int height) {
        constexpr int roomForScrollBar = 40;
        m_table->ensurePolished();
        m_table->header()->setStretchLastSection(false);
        m_table->header()->resizeSections(QHeaderView::ResizeToContents);
        m_table->setFixedSize(std::max(m_table->header()->length() + roomForScrollBar, 440), height);
        m_table->header()->setSectionResizeMode(QHeaderView::Fixed);
        m_table->header()->setStretchLastSection(true);
        show();
    }

private:
    void showOnly(const QString& words) {
        for (int index = 0; index < m_table->topLevelItemCount(); ++index) {
            QTreeWidgetItem* section = m_table->topLevelItem(index);
            bool hasMatch = false;
            for (int row = 0; row < section->childCount(); ++row) {
                QTreeWidgetItem* item = section->child(row);
                const QStringList texts{section->text(0), item->text(0), item->text(1)};
                item->setHidden(texts.filter(words.trimmed(), Qt::CaseInsensitive).isEmpty());
                hasMatch = hasMatch || !item->isHidden();
            }
            section->setHidden(!hasMatch);
        }
    }

    QTreeWidget* m_table;
};

HelpRows keysInMenu(Menu menu, const Actions& actions) {
    QList<Actions::Entry> entries = actions.entries();
    std::ranges::stable_sort(entries, {}, [](const Actions::Entry& entry) { return entry.spec.group.rank; });
    HelpRows rows;
    for (const auto& [spec, action] : std::as_const(entries)) {
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts()) {
            keys.append(key.toString(QKeySequence::NativeText));
        }
        if (spec.group.menu == menu && !keys.isEmpty()) {
            rows.append({asShown(spec.text).remove(u'…').trimmed(), keys.join("  ·  ")});
        }
    }
    return rows;
}

HelpRows mouseGestures() {
    return {
        {Text::tr("Orbit"), Text::tr("Middle button, or Alt-drag")},
        {Text::tr("Pan"), Text::tr("The same with Shift")},
        {Text::tr("Zoom"), Text::tr("Wheel")},
        {Text::tr("Fly"), Text::tr("Right button and W A S D Q E")},
        {Text::tr("Select"), Text::tr("Click, or drag a box")},
        {Text::tr("Add to the selection"), Text::tr("Shift-click")},
        {Text::tr("Go inside a group"), Text::tr("Double-click")},
        {Text::tr("Work on a copy"), Text::tr("Alt-drag a handle")},
    };
}

HelpRows keysInWalks() {
    const auto named = [](int key) {
        return QKeySequence(key).toString(QKeySequence::NativeText).remove(u'+');
    };
    return {
        {Text::tr("Walk"), "W  ·  A  ·  S  ·  D"},
        {Text::tr("Run"), named(Qt::SHIFT)},
        {Text::tr("Jump", "while walking"), named(Qt::Key_Space)},
        {Text::tr("Stop, and stay there"), named(Qt::Key_Return)},
        {Text::tr("Stop, and go back"), named(Qt::Key_Escape)},
    };
}

HelpRows keysInDrags() {
    const auto held = [](Qt::Modifier key) {
        return QKeySequence(key).toString(QKeySequence::NativeText).remove(u'+');
    };
    return {
        {Text::tr("Keep to an axis"), "X  ·  Y  ·  Z"},
        {Text::tr("Move, rotate or scale instead"), "G  ·  R  ·  S"},
        {Text::tr("Set the amount"), Text::tr("Type a number")},
        {Text::tr("Snap to steps"), held(Qt::CTRL)},
        {Text::tr("Put on a surface"), held(Qt::SHIFT)},
        {Text::tr("Snap to a vertex"), "V"},
        {DialogFrame::tr("Cancel"), QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText)},
    };
}

} // namespace

void showShortcuts(const Actions& actions, QWidget* parent) {
    auto* sheet = new TableDialog(Text::tr("Shortcuts"), {}, 2, parent);
    sheet->addSearch();
    sheet->addSection(Text::tr("Mouse"), mouseGestures());
    sheet->addSection(Text::tr("During a drag"), keysInDrags());
    sheet->addSection(Text::tr("While walking"), keysInWalks());
    for (int menu = 0; menu <= int(Menu::Help); ++menu) {
        sheet->addSection(asShown(titleOf(Menu(menu))), keysInMenu(Menu(menu), actions));
    }
    sheet->showWithHeight(480);
}

void showAbout(QWidget* parent) {
    auto* sheet = new TableDialog(
        "Diorama " + QCoreApplication::applicationVersion(),
        Text::tr("A 3D scene editor in which several people edit one scene at once."), 2, parent);
    sheet->addSection(Text::tr("Libraries and their licences"), {{QString("Qt ") + qVersion(), "GNU LGPL 3"},
                                                                 {"Bullet", "zlib"},
                                                                 {"Draco", "Apache 2.0"},
                                                                 {"GLM", "MIT"},
                                                                 {"libsodium", "ISC"},
                                                                 {"libwebp", "BSD 3-Clause"},
                                                                 {"libzip", "BSD 3-Clause"},
                                                                 {"mimalloc", "MIT"},
                                                                 {"meshoptimizer", "MIT"},
                                                                 {"RapidJSON", "MIT"},
                                                                 {"SQLite", Text::tr("Public domain")},
                                                                 {"stb", Text::tr("Public domain")},
                                                                 {"tl::expected", "CC0 1.0"},
                                                                 {"xxHash", "BSD 2-Clause"},
                                                                 {"zlib", "zlib"},
                                                                 {"Zstandard", "BSD 3-Clause"}});
    sheet->showWithHeight(340);
}

} // namespace diorama
