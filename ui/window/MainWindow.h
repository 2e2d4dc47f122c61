// Arranges the viewport, the panels and the menus around one Document.
#pragma once

#include "ui/commands/SceneActions.h"
#include "ui/commands/file/Opening.h"
#include "ui/commands/file/Saving.h"
#include "ui/tools/ToolController.h"
#include "ui/tools/land/LandTools.h"
#include "ui/window/Alerts.h"
#include "ui/window/StartupOffers.h"
#include "ui/workspace/Document.h"

#include <QMainWindow>

namespace diorama {

class ComingBack;
class DockLayout;
class PresenceController;
class ImportExport;
class JoinRequests;
class ReadNotes;
class RoomListing;
class SceneMemory;
class StartFlow;
class TaskQueue;
class Viewport;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Destination& destination, const QString& personName);
    ~MainWindow() override;

    Document& document() { return m_document; }
    Opening& opening() { return m_opening; }
    TaskQueue& tasks();

    /// Once the window has been shown.
    void showStartScreen();
    /// Opens the Join dialog with the link in it.
    void offerToJoin(const QString& link);

    /// For when nobody can be asked. Unsaved work is offered at the next start.
    void closeUnasked();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeStage();
    void addCommands();
    void addBars();
    void rememberSettings();
    void keepFilesOutOfThePast();
    void refresh();

    Document m_document;
    SceneActions m_sceneActions;
    ToolController m_tools;
    LandTools m_landTools;
    JoinRequests* m_requests;
    Banners* m_banners;
    Viewport* m_viewport;
    Saving m_saving;
    Opening m_opening;
    StartupOffers m_offers;
    Alerts m_alerts;
    std::unique_ptr<DockLayout> m_docks;
    std::unique_ptr<ImportExport> m_importExport;
    std::unique_ptr<SceneMemory> m_memory;
    std::unique_ptr<PresenceController> m_presence;
    std::unique_ptr<RoomListing> m_listing;
    std::unique_ptr<ComingBack> m_comingBack;
    std::unique_ptr<ReadNotes> m_readNotes;
    std::unique_ptr<StartFlow> m_start;
    bool m_mayClose = false;
};

} // namespace diorama
