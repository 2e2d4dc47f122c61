#include "core/edit/merge/OpenedFiles.h"

#include <QHash>

namespace diorama {
namespace {

/// The others may bring back a node that was made long before.
bool makesFreshNodes(Verb verb) {
    constexpr std::array restoring{Verb::Revert, Verb::Reapply,         Verb::UseMine, Verb::Open,
                                   Verb::Merge,  Verb::TakeFileChanges, Verb::Reload,  Verb::Change};
    return std::ranges::find(restoring, verb) == restoring.end();
}

/// These Edits, and all that led to them.
Seen workUpTo(const Lineage& lineage, const QSet<EditId>& edits) {
    QHash<EditId, int> applications;
    for (const Revision& revision : lineage.revisions()) {
        ++applications[revision.edit];
    }
    Seen work;
    QSet<RevisionId> earlier;
    for (qsizetype row = lineage.revisions().size() - 1; row >= 0; --row) {
        const Revision& revision = *lineage.revisions().at(row);
        // An Edit that two sides applied after different Edits does not say which of them came before.
        if (earlier.contains(revision.id) ||
            (edits.contains(revision.edit) && applications.value(revision.edit) == 1)) {
            earlier << revision.parent << revision.otherParent;
            work.add(revision.edit);
        }
    }
    return work;
}

/// These Edits, and all that they led to.
QSet<EditId> workFrom(const Lineage& lineage, QSet<EditId> edits) {
    QSet<RevisionId> later;
    for (const Revision& revision : lineage.revisions()) {
        if (edits.contains(revision.edit) || later.contains(revision.parent) ||
            later.contains(revision.otherParent)) {
            later.insert(revision.id);
            edits.insert(revision.edit);
        }
    }
    return edits;
}

QSet<Address> addressesBetween(const Node& one, const Node& other) {
    const QList<Address> addresses = differingAddresses(one, other);
    return {addresses.begin(), addresses.end()};
}

/// Clears the stamps that `isOld` picks, except at the addresses in `kept`. Every side has seen a null stamp.
NodeStamps withoutStamps(const NodeStamps& stamps, const std::function<bool(EditId)>& isOld,
                         const QList<Address>& kept = {}) {
    NodeStamps rest = stamps;
    rest.created = isOld(rest.created) ? EditId() : rest.created;
    for (ValueStamp& value : rest.values) {
        value.edit = isOld(value.edit) ? EditId() : value.edit;
    }
    for (const Address& address : kept) {
        rest.set(address, stamps.of(address));
    }
    return rest;
}

/// Compares one file with the work of its rival, which is the side that did not open it.
class FileReading {
public:
    FileReading(const SeedFile& file, const Model& joined, MeetingSide& holder, MeetingSide& rival)
        : m_file(file), m_joined(joined), m_holder(holder), m_rival(rival),
          m_scene(file.scene ? *file.scene : whatIsLeftOfIt()) {
        if (file.standing == SeedFile::Standing::Recognised || file.standing == SeedFile::Standing::Shared) {
            m_before = workUpTo(joined.lineage, {file.source});
        } else {
            readSteps();
        }
    }

    /// Whether that is the rival's file, and has something that a step did after this one was opened.
    bool isOlderThan(const FileReading& other) const {
        return other.m_file.holder != m_file.holder && other.m_shownWork.has(m_file.edit);
    }

    void clearOldStamps(Key key) {
        clearRivalsStamps(key);
        clearOwnStamps(key);
    }

    void noteReplacedValues() {
        for (const Replacement& replacement : std::as_const(m_replacements)) {
            const NodeStamps* stamps = m_holder.evidence.stamps.find(replacement.key);
            if (stamps && stamps->of(replacement.address) == m_file.edit && !m_before.has(replacement.step)) {
                m_holder.evidence.replaced[replacement.key].insert(replacement.address);
            }
        }
    }

    void noteIfPerhapsDeleted(Key key) {
        const NodeStamps* stamps = m_rival.evidence.news.find(key);
        if (m_file.standing == SeedFile::Standing::Unknown && m_isRelated && stamps &&
            !m_rival.evidence.known.has(stamps->created) && !m_after.contains(stamps->created) &&
            !m_scene.contains(key) && !m_holder.scene.contains(key) && key != environmentKey) {
            m_rival.evidence.perhapsDeleted.insert(key);
        }
    }

private:
    /// One of the rival's steps found a value as the file has it, and changed it.
    struct Replacement {
        StepId step;
        Key key{};
        Address address;
    };

    Scene whatIsLeftOfIt() const {
        Scene scene;
        for (const NodeRef& node : m_holder.scene.nodes()) {
            if (const NodeStamps* stamps = m_holder.evidence.stamps.find(node->key);
                stamps && stamps->created == m_file.edit) {
                scene.put(node);
            }
        }
        return scene;
    }

    const Node* filed(const Node& node) const {
        const Node* found = m_scene.find(node.key);
        return found && found->kind == node.kind ? found : nullptr;
    }

    void readSteps() {
        QSet<EditId> shown;
        QSet<EditId> setters;
        for (const History::Entry& entry : m_joined.history.entries()) {
            const Step& step = *entry.step;
            for (const Change& change : m_rival.seen.has(step.id) ? step.patch : Patch()) {
                if (!filed(change.node())) {
                    continue;
                }
                const bool isTwin = holdsVersionOf(m_scene, change.node());
                m_isRelated |= isTwin;
                if (isTwin && !change.before && !m_versions.contains(change.key()) &&
                    makesFreshNodes(step.label.verb)) {
                    shown.insert(step.id);
                }
                readChange(change, step);
                if (makesFreshNodes(step.label.verb) && hasValueSetBy(change)) {
                    setters.insert(step.id);
                }
            }
        }
        m_isRelated = m_isRelated || shareANode(m_scene, m_rival.scene);
        m_shownWork = workUpTo(m_joined.lineage, shown + setters);
        m_before = workUpTo(m_joined.lineage, shown);
        m_after.removeIf([&](EditId step) { return m_before.has(step); });
        m_after = workFrom(m_joined.lineage, m_after);
    }

    void readChange(const Change& change, const Step& step) {
        const auto& [before, after] = change;
        const Node& inFile = *filed(change.node());
        for (const NodeRef& version : {before, after}) {
            if (version && version->kind == inFile.kind) {
                m_versions[inFile.key].append(version);
            }
        }
        if (!before || before->kind != inFile.kind) {
            return;
        }
        // What the rival has put back since says nothing about when the file was saved.
        const Node* now = m_rival.scene.find(inFile.key);
        if (!after) {
            m_after += now ? QSet<EditId>() : QSet{step.id};
            return;
        }
        const QSet<Address> changed = addressesBetween(*before, *after);
        const QSet<Address> unlikeNow = now && filed(*now) ? addressesBetween(inFile, *now) : changed;
        for (const Address& address : (changed - addressesBetween(inFile, *before)) & unlikeNow) {
            m_after.insert(step.id);
            // A merge may have put an older value in its place, with a conflict.
            if (step.label.verb != Verb::Merge) {
                m_replacements.append({step.id, inFile.key, address});
            }
        }
    }

    bool hasValueSetBy(const Change& change) const {
        const auto& [before, after] = change;
        return before && after && before->kind == after->kind &&
               !(addressesBetween(*before, *after) - addressesBetween(*filed(*after), *after)).isEmpty();
    }

    void clearRivalsStamps(Key key) {
        Stamps& news = m_rival.evidence.news;
        const Node* node = m_rival.scene.find(key);
        const NodeStamps* stamps = news.find(key);
        if (!node || !stamps || m_file.standing == SeedFile::Standing::Accounted) {
            return;
        }
        NodeStamps rest = withoutStamps(*stamps, [&](EditId edit) { return m_before.has(edit); });
        // The sides may have parted long after a shared file, so going back to its value is a change.
        if (const Node* inFile = filed(*node); inFile && m_file.standing != SeedFile::Standing::Shared) {
            rest = withoutStamps(
                rest, [](EditId /*any*/) { return true; }, differingAddresses(*inFile, *node));
        }
        news.insert(key, std::move(rest));
    }

    void clearOwnStamps(Key key) {
        Stamps& news = m_holder.evidence.news;
        const Node* node = m_holder.scene.find(key);
        const NodeStamps* stamps = news.find(key);
        const QList<NodeRef> versions = m_versions.value(key);
        if (!node || !stamps || versions.isEmpty() || !filed(*node)) {
            return;
        }
        QList<Address> novel = differingAddresses(*versions.front(), *node);
        for (const NodeRef& version : versions) {
            const QSet<Address> differing = addressesBetween(*version, *node);
            novel.removeIf([&](const Address& address) { return !differing.contains(address); });
        }
        news.insert(key, withoutStamps(
                             *stamps, [&](EditId edit) { return edit == m_file.edit; }, novel));
    }

    const SeedFile& m_file;
    const Model& m_joined;
    MeetingSide& m_holder;
    MeetingSide& m_rival;
    const Scene m_scene;
    /// The rival's Edits that went into the file, and those that came after it.
    Seen m_before;
    QSet<EditId> m_after;
    /// The rival's steps whose nodes or values the file has, and all that led to them.
    Seen m_shownWork;
    /// Of the file's nodes, as the rival's steps have had them.
    QHash<Key, QList<NodeRef>> m_versions;
    QList<Replacement> m_replacements;
    bool m_isRelated = false;
};

} // namespace

bool holdsVersionOf(const Scene& scene, const Node& node) {
    // A key this low was typed into a script, and may well have been typed for another project too.
    constexpr Key lowestRandomKey{quint64{1} << 32};
    const Node* twin = node.key == environmentKey ? nullptr : scene.find(node.key);
    return twin && twin->kind == node.kind &&
           (node.key >= lowestRandomKey || (twin->name == node.name && node.name != labelOf(node.kind)));
}

bool shareANode(const Scene& one, const Scene& other) {
    for (const NodeRef& node : one.nodes()) {
        if (holdsVersionOf(other, *node)) {
            return true;
        }
    }
    return false;
}

void weighFiles(const QList<SeedFile>& files, const Model& joined, MeetingSide& ours, MeetingSide& other) {
    ours.evidence.news = ours.evidence.stamps;
    other.evidence.news = other.evidence.stamps;
    std::vector<FileReading> readings;
    for (const SeedFile& file : files) {
        const bool isOurs = file.holder == MergeSide::Ours;
        readings.emplace_back(file, joined, isOurs ? ours : other, isOurs ? other : ours);
    }
    const Patch differences = files.isEmpty() ? Patch() : difference(ours.scene, other.scene);
    for (FileReading& reading : readings) {
        for (const Change& change : differences) {
            reading.clearOldStamps(change.key());
        }
        reading.noteReplacedValues();
    }
    for (FileReading& reading : readings) {
        const bool isOlderThanRivals = std::ranges::any_of(
            readings, [&](const FileReading& another) { return reading.isOlderThan(another); });
        for (const Change& change : isOlderThanRivals ? Patch() : differences) {
            reading.noteIfPerhapsDeleted(change.key());
        }
    }
}

} // namespace diorama
