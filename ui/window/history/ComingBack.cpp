#include "ui/window/history/ComingBack.h"

#include "ui/window/Banners.h"
#include "ui/window/MemoryFiles.h"
#include "ui/workspace/Document.h"
#include "ui/workspace/People.h"
#include "ui/workspace/past/Comparison.h"
#include "ui/workspace/past/PastView.h"

#include <QAction>
#include <QLocale>

namespace diorama {
namespace {

constexpr char departuresFolder[] = "departures";

std::optional<Departure> recallDeparture(const QString& name) {
    const QJsonObject object = readMemoryFile(departuresFolder, name);
    const std::optional<Digest> scene = fromHex<Digest>(object["scene"].toString());
    if (!scene) {
        return std::nullopt;
    }
    return Departure{StepId::parse(object["step"].toString()).value_or(StepId()), *scene};
}

/// A sealed room is the same one at another host's address, and after it has moved to a new secret.
QString lastingNameOf(const RoomAddress& room) {
    return room.secret().isEmpty() ? room.storageName() : room.relayUrl().path() + room.nextSecret({});
}

/// What a watcher is shown who finds nobody there, or cannot reach the relay yet.
bool isBlankPlace(const EarlierScene& place) {
    return place.scene.isEmpty() && place.step.isNull();
}

QString changersInBrief(QStringList names) {
    constexpr qsizetype maxNamed = 4;
    if (const qsizetype more = names.size() - (maxNamed - 1); more > 1) {
        names.resize(maxNamed - 1);
        names.append(ComingBack::tr("%Ln other(s)", nullptr, int(more)));
    }
    return names.isEmpty() ? shownName({}) : QLocale().createSeparatedList(names);
}

} // namespace

ComingBack::ComingBack(Document& document, Banners& banners) : m_document(document), m_banners(banners) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::seconds(5));
    m_pause.callOnTimeout(this, &ComingBack::store);
    Workspace& workspace = document.workspace();
    connect(&workspace, &Workspace::modelSwapped, this, &ComingBack::enter);
    connect(&workspace, &Workspace::changed, this, &ComingBack::followModel);
    connect(&workspace, &Workspace::settled, this, [this](const Outcome& outcome) {
        if (outcome.editName == Merge::name && !outcome.isMine && !outcome.patch.isEmpty()) {
            meetAgain();
        }
    });
    connect(&workspace.people(), &People::watchingChanged, this,
            [this] { m_isChangingRole = m_document.session().status().isJoining; });
    connect(&workspace.comparison(), &Comparison::changed, this, &ComingBack::showBanner);
    connect(&workspace.pastView(), &PastView::changed, this, &ComingBack::showBanner);
    enter();
}

ComingBack::~ComingBack() {
    store();
}

void ComingBack::enter() {
    store();
    m_name.clear();
    m_offered.reset();
    showBanner();
    // A session that the window has left lives on for a while.
    const auto whileCurrent = [this, session = &m_document.session()](void (*act)(ComingBack&)) {
        return [this, session, act] {
            if (session == &m_document.session()) {
                act(*this);
            }
        };
    };
    Session* session = &m_document.session();
    connect(session, &Session::ready, this, whileCurrent([](ComingBack& self) { self.arrive(); }));
    connect(session, &Session::statusChanged, this, whileCurrent([](ComingBack& self) {
                self.m_isChangingRole &= self.m_document.session().status().isJoining;
            }));
    connect(session, &Session::rejoined, this, whileCurrent([](ComingBack& self) {
                if (!self.m_isChangingRole) {
                    self.meetAgain();
                }
            }));
    if (session->isReady()) {
        arrive();
    }
}

void ComingBack::arrive() {
    const Session& session = m_document.session();
    if (session.room().isPrivate()) {
        return;
    }
    m_name = session.me().name + u'\n' + lastingNameOf(session.room());
    m_before = m_shown = {session.model().scene, session.model().history.current()};
    offerSinceDeparture();
    m_pause.start();
}

void ComingBack::offerSinceDeparture() {
    const std::optional<Departure> departure = recallDeparture(m_name);
    if (const auto left = departure ? sceneLeftAt(m_document.session().model(), *departure) : std::nullopt) {
        m_document.workspace().comparison().setLeft(*left);
        offer(*left, true);
    }
}

void ComingBack::followModel() {
    const Model& model = m_document.session().model();
    m_before = std::exchange(m_shown, {model.scene, model.history.current()});
    if (!m_name.isEmpty() && !m_pause.isActive()) {
        m_pause.start();
    }
}

void ComingBack::meetAgain() {
    if (m_name.isEmpty()) {
        return;
    }
    // What one has not looked at yet is still news.
    if (m_offered) {
        offer(EarlierScene(*m_offered), true);
    } else if (isBlankPlace(m_before)) {
        offerSinceDeparture();
    } else if (const auto left =
                   sceneLeftAt(m_document.session().model(), {m_before.step, m_before.scene.digest()})) {
        offer({m_before.scene, left->step}, false);
    }
}

void ComingBack::offer(const EarlierScene& left, bool wasAway) {
    const Session& session = m_document.session();
    const auto [count, names] = changesByOthers(session.model(), left, session.me());
    if (count == 0) {
        return;
    }
    m_offer = (wasAway ? tr("%1 changed %Ln object(s) since you left.", nullptr, int(count))
                       : tr("%1 changed %Ln object(s) while you were apart.", nullptr, int(count)))
                  .arg(changersInBrief(names));
    m_offered = left;
    m_document.workspace().comparison().setLeft(left);
    showBanner();
}

void ComingBack::showChanges() {
    Workspace& workspace = m_document.workspace();
    workspace.pastView().end();
    workspace.comparison().compareWithLeft();
    workspace.comparison().setMarked(true);
    workspace.actions().find("panel.changes")->trigger();
}

void ComingBack::showBanner() {
    Comparison* comparison = &m_document.workspace().comparison();
    if (comparison->base() == Comparison::Base::Left && comparison->isMarked()) {
        m_offered.reset();
    }
    const auto decline = [this] {
        m_offered.reset();
        showBanner();
    };
    const Banner offer{Banner::Tone::Offer,
                       m_offer,
                       {{tr("Show Changes"), [this] { showChanges(); }}, {tr("Not Now"), decline}}};
    m_banners.set("comingBack", m_offered ? std::optional(offer) : std::nullopt);
    const Banner marked{
        Banner::Tone::Offer,
        tr("%1: what was added or changed has its author's colour. Ghosts show what was moved or deleted.")
            .arg(comparison->title()),
        {{tr("Hide"), [comparison] { comparison->setMarked(false); }}}};
    m_banners.set("markedChanges", comparison->isMarked() && !m_document.workspace().pastView().isShowing()
                                       ? std::optional(marked)
                                       : std::nullopt);
}

void ComingBack::store() {
    m_pause.stop();
    if (!m_name.isEmpty() && !(isBlankPlace(m_shown) && recallDeparture(m_name))) {
        writeMemoryFile(departuresFolder, m_name,
                        {{"step", m_shown.step.isNull() ? QString() : m_shown.step.toString()},
                         {"scene", toHex(m_shown.scene.digest())}});
    }
}

} // namespace diorama
