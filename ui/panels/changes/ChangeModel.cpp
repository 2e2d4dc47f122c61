#include "ui/panels/changes/ChangeModel.h"

#include "core/edit/AddressWords.h"
#include "core/scene/Hierarchy.h"
#include "ui/workspace/People.h"

#include <QLocale>
#include <glm/vector_relational.hpp>

namespace diorama {
namespace {

/// The environment is there with its defaults before it is first changed.
const Node* nodeOrEnvironment(const Scene& scene, Key key) {
    return key == environmentKey ? &scene.environment() : scene.find(key);
}

/// `Y 1 → 3`, where a vector differs in just one number. All six seldom fit a narrow panel.
std::optional<QString> changeOfOneAxis(const Value& before, const Value& after) {
    if (!std::holds_alternative<glm::vec3>(after)) {
        return {};
    }
    const auto from = std::get<glm::vec3>(before);
    const auto to = std::get<glm::vec3>(after);
    const glm::ivec3 differs(glm::notEqual(from, to));
    if (differs.x + differs.y + differs.z != 1) {
        return {};
    }
    const int axis = differs.y + 2 * differs.z;
    return ChangeModel::tr("%1 %2 → %3")
        .arg(QChar(u'X' + axis), displayText(from[axis]), displayText(to[axis]));
}

RowId idOfRow(const ChangeModel::Row& row) {
    return {quint64(row.key), row.field ? quint64(qHash(Address{*row.field, row.entry})) << 1 | 1 : 0};
}

} // namespace

void ChangeModel::setBase(const Scene& base) {
    m_newBase = base;
    m_touched.clear();
}

void ChangeModel::follow(const Patch& patch) {
    // While the panel is hidden, comparing everything at the end is cheaper than a list without bounds.
    constexpr qsizetype maxTouched = 20'000;
    if (!m_newBase && m_touched.size() + patch.size() > maxTouched) {
        setBase(m_base);
    }
    if (!m_newBase) {
        for (const Change& change : patch) {
            m_touched.insert(change.key());
        }
    }
}

void ChangeModel::catchUp(const Scene& scene, const Authorship& authorship) {
    reflow([&] {
        m_scene = scene;
        if (const auto base = std::exchange(m_newBase, std::nullopt)) {
            m_base = *base;
            m_differences.clear();
            for (const Change& change : difference(m_base, m_scene)) {
                compare(change.key());
            }
        }
        for (Key key : std::exchange(m_touched, {})) {
            compare(key);
        }
        listRows();
        m_authors.clear();
        for (const Row& row : m_rows) {
            m_authors.insert(row.key, authorship.of(row.key));
        }
        return std::ssize(m_rows);
    });
}

void ChangeModel::compare(Key key) {
    const Node* before = nodeOrEnvironment(m_base, key);
    const Node* after = nodeOrEnvironment(m_scene, key);
    if (before == after || (before && after && *before == *after)) {
        m_differences.erase(key);
    } else if (!after) {
        m_differences[key] = {Fate::Deleted, before->parent, {}};
    } else if (!before || before->kind != after->kind) {
        m_differences[key] = {Fate::Added, after->parent, {}};
    } else {
        QList<Address> addresses = differingAddresses(*before, *after);
        if (addresses.contains(Address{Field::Parent, {}})) {
            addresses.removeOne(Address{Field::Order, {}});
        }
        m_differences[key] = {Fate::Changed, noKey, addresses};
    }
}

void ChangeModel::listRows() {
    m_rows.clear();
    m_counts = {};
    for (const auto& [key, difference] : m_differences) {
        ++m_counts[size_t(difference.fate)];
        // What came or went along with its parent needs no row of its own.
        const Scene& without = difference.fate == Fate::Added ? m_base : m_scene;
        if (difference.parent == noKey || without.contains(difference.parent)) {
            m_rows.push_back({key, {}, difference.fate});
        }
        for (const auto& [field, entry] : difference.addresses) {
            m_rows.push_back({key, field, Fate::Changed, entry});
        }
    }
}

const Node& ChangeModel::nodeAt(int row) const {
    return *nodeOrEnvironment(at(row).fate == Fate::Deleted ? m_base : m_scene, at(row).key);
}

std::pair<Value, Value> ChangeModel::valuesAt(int row) const {
    const Field field = *at(row).field;
    return {nodeOrEnvironment(m_base, at(row).key)->value(field), nodeAt(row).value(field)};
}

QString ChangeModel::describeChangeAt(int row) const {
    const auto [key, field, fate, entry] = at(row);
    if (!field) {
        return fate == Fate::Added ? tr("added") : fate == Fate::Deleted ? tr("deleted") : QString();
    }
    if (field == Field::Replies && entry) {
        // What a reply said before would leave no room for what it says.
        const Node& note = nodeAt(row);
        return note.get<Properties>(*field).jsonOf(*entry)
                   ? valueInWords(m_scene, note, {*field, entry})
                   : tr("deleted %1").arg(valueInWords(m_base, *m_base.find(key), {*field, entry}));
    }
    if (const auto brief = std::apply(changeOfOneAxis, valuesAt(row))) {
        return *brief;
    }
    const auto describe = [wanted = *field, name = entry](const Scene& scene, const Node& node,
                                                          const Node& other) {
        if (wanted == Field::Parent) {
            return node.parent == noKey ? tr("top level") : displayName(*scene.find(node.parent));
        }
        return wanted == Field::Order  ? QLocale().toString(scene.rowOf(node) + 1)
               : wanted == Field::Name ? displayName(node)
                                       : valueInWords(scene, node, {wanted, name}, &other);
    };
    const Node& earlier = *nodeOrEnvironment(m_base, key);
    return tr("%1 → %2").arg(describe(m_base, earlier, nodeAt(row)), describe(m_scene, nodeAt(row), earlier));
}

QString ChangeModel::summary() const {
    const auto [changed, added, deleted] = m_counts;
    QStringList parts{added > 0 ? tr("%Ln added", nullptr, added) : QString(),
                      changed > 0 ? tr("%Ln changed", nullptr, changed) : QString(),
                      deleted > 0 ? tr("%Ln deleted", nullptr, deleted) : QString()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

Patch ChangeModel::restoring(int row) const {
    const auto [key, field, fate, entry] = at(row);
    if (fate == Fate::Changed) {
        const Node& now = nodeAt(row);
        Node earlier = *nodeOrEnvironment(m_base, key);
        // A place means something only within its parent, so a parent brings the whole node back.
        if (field && field != Field::Parent) {
            // If the map would grow too large that way, the earlier one comes back whole.
            earlier = withValuesOf(now, earlier, {{*field, entry}})
                          .value_or(now.with(*field, earlier.value(*field)));
        }
        return {{share(now), share(earlier)}};
    }
    Patch patch;
    for (Key each : withDescendants(fate == Fate::Added ? m_scene : m_base, {key})) {
        if (const auto found = m_differences.find(each); found != m_differences.end()) {
            patch.append({m_scene.shared(each), m_base.shared(each)});
        }
    }
    return patch;
}

RowId ChangeModel::idAt(int row) const {
    return idOfRow(at(row));
}

int ChangeModel::rowOfId(RowId id) const {
    const auto first = std::ranges::lower_bound(m_rows, Key{id.first}, {}, &Row::key);
    const auto last = std::ranges::upper_bound(m_rows, Key{id.first}, {}, &Row::key);
    const auto found = std::ranges::find(first, last, id, idOfRow);
    return found != last ? int(found - m_rows.begin()) : -1;
}

QString ChangeModel::subjectAt(int row) const {
    const auto [key, field, fate, entry] = at(row);
    if (!field) {
        return displayName(nodeAt(row));
    }
    if (field == Field::Properties && entry) {
        return propertyNameOf(m_scene, nodeAt(row), *entry);
    }
    // A field that has been removed has its name only in the earlier type.
    const bool isRemoved =
        field == Field::Fields && entry && !nodeAt(row).get<Properties>(*field).jsonOf(*entry);
    return addressInWords(m_scene, isRemoved ? *m_base.find(key) : nodeAt(row), {*field, entry});
}

QString ChangeModel::textAt(int row) const {
    const QString subject = subjectAt(row);
    const QString change = describeChangeAt(row);
    return change.isEmpty() ? subject : tr("%1: %2").arg(subject, change);
}

QString ChangeModel::toolTipAt(int row) const {
    QStringList names;
    for (const Person& author : at(row).field ? QList<Person>() : authorsAt(row)) {
        names.append(shownName(author));
    }
    return names.isEmpty() ? textAt(row)
                           : textAt(row) + u'\n' + tr("By %1").arg(QLocale().createSeparatedList(names));
}

} // namespace diorama
