// Every action of a window, declared once. Menus, the toolbar and the command palette follow from this list.
#pragma once

#include <QHash>
#include <QKeySequence>
#include <QList>
#include <QObject>

#include <functional>

class QAction;

namespace diorama {

enum class Menu { File, Edit, Select, Add, Object, Tools, View, Room, Window, Help };

/// With its mnemonic.
QString titleOf(Menu menu);

/// Actions that sit together in a menu, between separators or in a submenu.
struct MenuGroup {
    Menu menu = Menu::Edit;
    /// Groups are shown by rising rank, and the actions of one in the order in which they were added.
    int rank = 0;
    /// The translated title of the submenu that holds them, if any.
    QString submenu;

    bool operator==(const MenuGroup&) const = default;
};

struct ActionSpec {
    /// Such as `edit.undo`; also the QAction's object name.
    QString id;
    QString text;
    MenuGroup group;
    /// In portable text, such as `Ctrl+Shift+Z; Ctrl+Y`.
    QString shortcuts;
    /// The name of an icon in the resources, if any. The window sets it on the QAction.
    QString icon;
    std::function<void()> run;
    /// These three are optional, and asked again at each `refresh`. `isChecked` makes it checkable.
    std::function<bool()> isEnabled;
    std::function<bool()> isChecked;
    /// Plain text that replaces `text`, such as `Undo Move Crate (Ben)`.
    std::function<QString()> currentText;
    /// For keys that panels need too, such as the arrows: they work only while the viewport has the focus.
    bool isViewportOnly = false;
};

/// Shortcuts that replace those that the actions with these ids declare.
using Rebindings = QHash<QString, QString>;

class Actions : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QAction* action = nullptr;
    };

    /// The QAction is owned by this.
    QAction* add(ActionSpec spec);
    const QList<Entry>& entries() const { return m_entries; }
    /// Null if there is none.
    QAction* find(const QString& id) const;

    /// Brings enabled, checked and text up to date. The Workspace calls it whenever its state changes.
    void refresh();

    /// Actions that it does not let through are disabled, whatever they say themselves. May be empty.
    using Gate = std::function<bool(const ActionSpec&)>;
    void setGate(Gate gate);

    /// What Repeat does: the last placing action, on whatever is selected by then. May be empty.
    const std::function<void()>& lastAction() const { return m_lastAction; }
    void setLastAction(std::function<void()> action);

    void setRebindings(const Rebindings& rebindings);

    /// Triggers the viewport-only action that has this key, and says whether there is one.
    bool triggerInViewport(QKeyCombination key);

    /// A line for each id or shortcut that two actions share.
    QStringList clashes() const;

signals:
    void added(QAction* action);
    void aboutToRun(const diorama::MenuGroup& group);

private:
    void bind(const Entry& entry);
    void refresh(const Entry& entry) const;

    QList<Entry> m_entries;
    Rebindings m_rebindings;
    Gate m_gate;
    std::function<void()> m_lastAction;
};

} // namespace diorama
