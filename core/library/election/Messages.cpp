#include "core/library/election/Messages.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"

namespace diorama {
namespace {

template <typename Enum>
Enum choiceFrom(const Json& number, Enum last) {
    if (number.toCount() > qint64(last)) {
        number.fail({});
    }
    return Enum(number.toCount());
}

void writeNews(JsonWriter& out, const LibraryNews& news) {
    const LibraryStatus& status = news.status;
    out.beginObject().name("folders").list(status.folders, [&](const LibraryFolder& folder) {
        out.beginObject().name("path").text(folder.path).name("away").boolean(folder.isAway).endObject();
    });
    out.name("models").count(status.models).name("broken").count(status.broken);
    out.name("done").count(status.done).name("total").count(status.total);
    out.name("complete").boolean(status.isComplete).name("full").boolean(status.isFull);
    out.name("revision").id(status.revision);
    out.name("answered").list(news.answered, [&](quint64 id) { out.id(id); }).endObject();
}

LibraryNews newsFrom(const Json& news) {
    const auto folderFrom = [](const Json& folder) {
        return LibraryFolder{folder["path"].toString(), folder["away"].toBool()};
    };
    return {{.folders = news["folders"].toList(folderFrom),
             .models = news["models"].toCount(),
             .broken = news["broken"].toCount(),
             .done = news["done"].toCount(),
             .total = news["total"].toCount(),
             .isComplete = news["complete"].toBool(),
             .isFull = news["full"].toBool(),
             .revision = news["revision"].toId<quint64>()},
            news["answered"].toList([](const Json& id) { return id.toId<quint64>(); })};
}

} // namespace

QByteArray lineOf(const KeeperMessage& message) {
    JsonWriter out;
    out.beginObject().name("visibility").count(qint64(message.visibility));
    if (message.news) {
        writeNews(out.name("news"), *message.news);
    }
    return out.endObject().bytes() + '\n';
}

QByteArray lineOf(const LibraryRequest& request) {
    JsonWriter out;
    out.beginObject().name("id").id(request.id).name("kind").count(qint64(request.kind));
    return out.name("path").text(request.path).endObject().bytes() + '\n';
}

std::optional<KeeperMessage> keeperMessageFrom(QByteArrayView line) {
    KeeperMessage message;
    const auto error = readJson(line, [&](const Json& root) {
        message.visibility = choiceFrom(root["visibility"], Visibility::Hidden);
        if (const auto news = root.find("news")) {
            message.news = newsFrom(*news);
        }
    });
    return error ? std::nullopt : std::optional(message);
}

std::optional<LibraryRequest> libraryRequestFrom(QByteArrayView line) {
    std::optional<LibraryRequest> request;
    readJson(line, [&](const Json& root) {
        request = LibraryRequest{root["id"].toId<quint64>(),
                                 choiceFrom(root["kind"], LibraryRequest::Kind::CheckIndex),
                                 root["path"].toString()};
    });
    return request;
}

} // namespace diorama
