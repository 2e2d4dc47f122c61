#include "core/session/assets/AssetMessages.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/base/Overloaded.h"

namespace diorama {
namespace {

AssetNames readAssetNames(const Json& list) {
    if (list.size() > maxNamesInMessage) {
        list.fail({});
    }
    return list.toList([](const Json& item) {
        const auto name = AssetName::parse(item.toString());
        if (!name) {
            item.fail({});
        }
        return *name;
    });
}

BundleReady readBundleReady(const Json& body) {
    // Compressing what cannot be compressed adds a little.
    constexpr qint64 maxPackedBytes = maxAssetBytes + (maxAssetBytes >> 7);
    BundleReady bundle{body["token"].toId<quint64>(), body["packedSize"].toCount(),
                       body["sizes"].toList(std::mem_fn(&Json::toCount)), readAssetNames(body["names"])};
    if (bundle.packedSize > maxPackedBytes || bundle.sizes.size() != bundle.names.size()) {
        body.fail({});
    }
    return bundle;
}

} // namespace

void sendAssetMessage(const SessionContext& context, PeerId to, const AssetMessage& message) {
    JsonWriter out;
    const auto list = [&](std::string_view member, const AssetNames& names) {
        out.name(member).list(names, [&](const AssetName& name) { out.text(name.toString()); });
    };
    out.beginObject();
    std::visit(Overloaded{
                   [&](const WhoHolds& question) { list("whoHolds", question.names); },
                   [&](const Holdings& answer) {
                       list("held", answer.held);
                       list("lacked", answer.lacked);
                   },
                   [&](const SendMe& request) { list("sendMe", request.names); },
                   [&](const BundleReady& bundle) {
                       out.name("token").id(bundle.token).name("packedSize").count(bundle.packedSize);
                       out.name("sizes").list(bundle.sizes, [&](qint64 size) { out.count(size); });
                       list("names", bundle.names);
                   },
               },
               message);
    context.send(to, SideMessage{"assets", out.endObject().bytes()});
}

void askWhoHolds(const SessionContext& context, PeerId to, const AssetNames& names) {
    for (qsizetype first = 0; first < names.size(); first += maxNamesInMessage) {
        sendAssetMessage(context, to, WhoHolds{names.mid(first, maxNamesInMessage)});
    }
}

std::optional<AssetMessage> readAssetMessage(const SideMessage& sideMessage) {
    std::optional<AssetMessage> message;
    if (sideMessage.topic == "assets") {
        readJson(sideMessage.json, [&](const Json& body) {
            if (const auto asked = body.find("whoHolds")) {
                message = WhoHolds{readAssetNames(*asked)};
            } else if (const auto wanted = body.find("sendMe")) {
                message = SendMe{readAssetNames(*wanted)};
            } else if (const auto held = body.find("held")) {
                message = Holdings{readAssetNames(*held), readAssetNames(body["lacked"])};
            } else {
                message = readBundleReady(body);
            }
        });
    }
    return message;
}

} // namespace diorama
