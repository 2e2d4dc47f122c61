#include "app/cli/peer/edits/EditReader.h"

#include "app/cli/peer/edits/ScriptCommands.h"
#include "core/authoring/land/LandLimits.h"
#include "core/authoring/prefabs/StoredEdit.h"
#include "core/base/BadInput.h"
#include "core/base/Text.h"
#include "core/edit/json/JsonParts.h"
#include "core/scene/Hierarchy.h"

#include <numeric>

namespace diorama {
namespace {

/// Of a line that is a batch, in it or in those that it holds.
qsizetype duplicatesIn(const Json& line) {
    const auto name = line.find("edit");
    if (!name || !name->isString() || name->toView() != Batch::name) {
        return name && name->isString() && name->toView() == Duplicate::name ? 1 : 0;
    }
    const QList<qsizetype> counts = line["edits"].toList(duplicatesIn);
    return std::reduce(counts.begin(), counts.end());
}

} // namespace

ScriptEdit EditReader::readLine(const Json& line, SharedModel& model, Evaluator& evaluator,
                                const MeshLookup& meshes) {
    if (duplicatesIn(line) > 1) {
        EditReader counter(model, evaluator, meshes);
        counter.m_copyCount.emplace();
        counter.read(line);
    }
    EditReader reader(model, evaluator, meshes);
    Edit edit = reader.read(line);
    return {std::move(edit), line["edit"].toBytes(), reader.m_notices};
}

const Evaluator& EditReader::evaluated() const {
    m_evaluator.follow(stored());
    return m_evaluator;
}

QList<Key> EditReader::presentKeys(const Json& line) const {
    QList<Key> keys = readKeys(line);
    if (!keys.isEmpty() && std::ranges::none_of(keys, [&](Key key) { return scene().contains(key); })) {
        line.fail(Text::tr("what it names is not in the scene; it may have been deleted"));
    }
    return keys;
}

QList<Key> EditReader::objects(const Json& line, int atLeast) const {
    QList<Key> keys = objectsAmong(scene(), presentKeys(line));
    if (keys.size() < atLeast) {
        line["keys"].needs(
            Text::tr("at least %n object(s), not counting any that lie under another", nullptr, atLeast));
    }
    return keys;
}

Key EditReader::newKey(const Json& line) {
    const auto key = line.find("key");
    return key && !key->isNull() ? readKey(*key) : freshKeys().next();
}

Edit EditReader::accept(Authored authored) {
    if (!authored.distorted.isEmpty()) {
        tell({"shape", distortionNotice(authored.distorted.size()), authored.distorted});
    }
    return std::move(authored.edit);
}

Edit EditReader::readBatch(const Json& line) {
    if (!m_batchScene) {
        m_batchScene = draft().scene;
    }
    return Batch{line["edits"].toList([&](const Json& json) {
        Edit part = read(json);
        // A nested batch has applied its own parts. Whether a part fits is for the Model to say.
        if (json["edit"].toView() != Batch::name) {
            m_nodesMade += part.targets().made.size();
            if (const Result<> fits = checkRoomFor(Scene(), m_nodesMade); !fits) {
                json.fail(fits.error());
            }
            applyIfItFits(*m_batchScene, draft().history, part);
        }
        return part;
    })};
}

Edit EditReader::read(const Json& line) {
    const Json name = line["edit"];
    const ScriptCommand command = scriptCommandNamed(name.toView());
    if (!command) {
        name.fail(Text::tr("there is no Edit \"%1\"").arg(name.toString().left(80)));
    }
    if (name.toView() == Batch::name) {
        return command(*this, line);
    }
    const auto run = [&] {
        Edit edit = command(*this, line);
        // No first prefab or instance can make a cycle, and a long batch is quicker for not being evaluated.
        const bool needsShown = stored().hasPrefabs() || mayGrowLand(stored(), edit) ||
                                (stored().hasLand() && edit.name() != Add::name);
        return needsShown ? valueOrFail(line, checkedStoredEdit(evaluated(), edit, freshKeys())) : edit;
    };
    if (!m_copyCount || name.toView() == Duplicate::name) {
        return run();
    }
    // Counting makes no copies and imports nothing, so a part may fail for lack of them. The real reading
    // judges it.
    try {
        return run();
    } catch (const BadInput&) {
        return Add();
    }
}

void allowOnly(const Json& line, std::initializer_list<std::string_view> members) {
    for (qsizetype index = 0; index < line.memberCount(); ++index) {
        const std::string_view name = line.member(index).name();
        if (name != "edit" && name != "id" && std::ranges::find(members, name) == members.end()) {
            line.fail(Text::tr("\"%1\" has no member \"%2\"")
                          .arg(line["edit"].toString(), toQString(name).left(80)));
        }
    }
}

} // namespace diorama
