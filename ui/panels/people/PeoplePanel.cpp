#include "ui/panels/people/PeoplePanel.h"

#include "core/session/presence/RoomTitle.h"
#include "ui/panels/people/PeopleList.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/workspace/Owners.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QToolButton>

namespace diorama {
namespace {

TextField* makeTitleField(PresenceTracker& presenceTracker) {
    auto* field = new TextField([&presenceTracker](const QString& typed) {
        presenceTracker.setBoardText(roomTitleKey, typed.simplified());
        return Result<>();
    });
    field->setObjectName("roomTitle");
    field->setMaxLength(maxRoomTitleLength);
    field->setAccessibleName(PeoplePanel::tr("Title of the room"));
    field->setPlaceholderText(field->accessibleName());
    QObject::connect(&presenceTracker, &PresenceTracker::boardChanged, field, [&presenceTracker, field] {
        field->present(presenceTracker.boardText(roomTitleKey).simplified().left(maxRoomTitleLength));
    });
    QObject::connect(&presenceTracker, &PresenceTracker::rulesChanged, field, [&presenceTracker, field] {
        field->setEnabled(presenceTracker.roomPresence().mayWrite(roomTitleKey).has_value());
    });
    return field;
}

/// It shows only in an owner's window.
QToolButton* makeRulesButton(PresenceTracker& presenceTracker) {
    QToolButton* button = iconButton("owner", PeoplePanel::tr("Rules of the Room"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    Workspace& workspace = presenceTracker.workspace();
    menu->addAction(workspace.actions().find("people.othersWatch"));
    for (const auto& [spec, action] : workspace.actions().entries()) {
        if (spec.id.startsWith("owners.")) {
            menu->addAction(action);
        }
    }
    button->hide();
    QObject::connect(&presenceTracker, &PresenceTracker::rulesChanged, button,
                     [button, &workspace] { button->setVisible(ownsRoom(workspace)); });
    return button;
}

QCheckBox* makeShowingBox(People& people) {
    // A check box does not wrap.
    auto* box = new QCheckBox(PeoplePanel::tr("Show others what I select\nand where I look"));
    box->setChecked(people.showsMe());
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::clicked, &people, &People::setShowsMe);
    QObject::connect(&people, &People::showsMeChanged, box,
                     [box, &people] { box->setChecked(people.showsMe()); });
    return box;
}

} // namespace

PeoplePanel::PeoplePanel(PresenceTracker& presenceTracker, Following& following, Presenting& presenting) {
    Workspace& workspace = presenceTracker.workspace();
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    for (const char* id : {"people.present", "people.watch"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(workspace.actions().find(id));
        button->setAccessibleName(button->text());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(10, 8, 8, 10);
    foot->setSpacing(10);
    layOutPanel(*this, {makeTitleField(presenceTracker), makeRulesButton(presenceTracker)},
                *new PeopleList(presenceTracker, following, presenting))
        ->addLayout(foot);
    foot->addWidget(makeShowingBox(workspace.people()));
    foot->addLayout(buttons);
}

} // namespace diorama
