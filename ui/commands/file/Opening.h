// New, Open and the recent files.
#pragma once

#include "core/base/JobRunner.h"
#include "core/document/Destination.h"

#include <QObject>

class QMenu;
class QWidget;

namespace diorama {

class Document;
class Saving;

class Opening : public QObject {
    Q_OBJECT

public:
    Opening(Document& document, Saving& saving, QWidget* window);

    /// Asks about unsaved work first.
    void enter(const Destination& destination);
    /// Takes the present file to a room that it was saved from.
    void rejoin(const RoomAddress& room);
    /// Goes on in a private room, with a copy of the scene and its history.
    void leaveRoom();
    void chooseFile();
    void open(const QString& path);

    /// It fills itself each time that it opens.
    QMenu* makeRecentMenu();

signals:
    /// A file has been opened without leaving the room, or was open already.
    void openedInPlace();

private:
    void place(const OpenedFile& file);
    void openForEveryone(const OpenedFile& file);

    Document& m_document;
    Saving& m_saving;
    QWidget* m_window;
    JobRunner m_reader;
};

} // namespace diorama
