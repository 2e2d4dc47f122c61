#include "ui/people/PeoplePanel.h"

#include "ui/panels/common/Controls.h"
#include "ui/panels/fields/TextField.h"
#include "ui/people/PeopleList.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QToolButton>

namespace diorama {
namespace {

constexpr char roomTitleKey[] = "title";
constexpr int maxRoomTitleLength = 120;

TextField* makeTitleField(Gathering& gathering) {
    auto* field = new TextField([&gathering](const QString& typed) {
        gathering.setBoardText(roomTitleKey, typed.simplified());
        return Result<>();
    });
    field->setObjectName("roomTitle");
    field->setMaxLength(maxRoomTitleLength);
    field->setAccessibleName(PeoplePanel::tr("Title of the room"));
    field->setPlaceholderText(field->accessibleName());
    QObject::connect(&gathering, &Gathering::boardChanged, field, [&gathering, field] {
        field->present(gathering.boardText(roomTitleKey).simplified().left(maxRoomTitleLength));
    });
    return field;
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

PeoplePanel::PeoplePanel(Gathering& gathering, Following& following, Presenting& presenting) {
    Workspace& workspace = gathering.workspace();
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
    layOutPanel(*this, {makeTitleField(gathering)}, *new PeopleList(gathering, following, presenting))
        ->addLayout(foot);
    foot->addWidget(makeShowingBox(workspace.people()));
    foot->addLayout(buttons);
}

} // namespace diorama
