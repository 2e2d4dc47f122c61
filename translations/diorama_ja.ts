<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>diorama::Actions</name>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>選択(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>オブジェクト(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Room</source>
        <translation>ルーム(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>diorama::AdmissionRequest</name>
    <message>
        <source>%1 cannot be reached. The room may have closed, or a firewall is in the way. Ask for a link.</source>
        <translation>%1 に接続できません。ルームが閉じられたか、ファイアウォールに遮られている可能性があります。リンクをもらってください。</translation>
    </message>
    <message>
        <source>%1 did not let you in.</source>
        <translation>%1 は参加を許可しませんでした。</translation>
    </message>
    <message>
        <source>%1 takes no more requests just now. Try again in a minute, or ask for a link.</source>
        <translation>%1 は現在、これ以上のリクエストを受け付けていません。1 分後にもう一度試すか、リンクをもらってください。</translation>
    </message>
    <message>
        <source>The answer makes no sense, and may not be from %1. Ask for a link.</source>
        <translation>応答が正しくありません。%1 からのものではない可能性があります。リンクをもらってください。</translation>
    </message>
    <message>
        <source>No answer came from %1. Click the room to ask again.</source>
        <translation>%1 から応答がありませんでした。ルームをクリックすると、もう一度リクエストできます。</translation>
    </message>
</context>
<context>
    <name>diorama::Alerts</name>
    <message>
        <source>Show Conflicts…</source>
        <translation>競合を表示…</translation>
    </message>
    <message>
        <source>You are editing alone, and your work is merged when the link is back. %1</source>
        <translation>現在はひとりで編集しています。接続が戻ると作業はマージされます。%1</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>再接続</translation>
    </message>
    <message>
        <source>Your work is not being kept on this computer, so a crash could lose it. %1</source>
        <translation>作業がこのコンピューターに保持されていないため、クラッシュすると失われるおそれがあります。%1</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and can no longer be read. %2</source>
        <translation>%1 がディスク上で変更され、読み込めなくなりました。%2</translation>
    </message>
    <message>
        <source>%1 has changed on disk. You can take its changes as one step, and undo that.</source>
        <translation>%1 がディスク上で変更されました。変更は 1 つのステップとして取り込め、元に戻すこともできます。</translation>
    </message>
    <message>
        <source>Take Changes</source>
        <translation>変更を取り込む</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Show…</source>
        <translation>表示…</translation>
    </message>
    <message>
        <source>Your offline work could not be merged: %1. Your scene is kept in %2.</source>
        <translation>オフラインの作業をマージできませんでした: %1。シーンは %2 に保管されています。</translation>
    </message>
    <message>
        <source>The scene stands still until the link is back. %1</source>
        <translation>接続が戻るまでシーンは止まったままです。%1</translation>
    </message>
    <message>
        <source>Open Mine</source>
        <translation>自分のものを開く</translation>
    </message>
    <message>
        <source>This room holds another project, so yours was not mixed into it. Yours is kept under Room &gt; Stored Rooms.</source>
        <translation>このルームには別のプロジェクトがあるため、あなたのプロジェクトは混ぜませんでした。「ルーム &gt; 保管済みのルーム」に保管されています。</translation>
    </message>
    <message>
        <source>Keep Apart</source>
        <translation>別々にしておく</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>まとめる</translation>
    </message>
    <message>
        <source>Your scene is open in another window, or could not be stored.</source>
        <translation>シーンは別のウィンドウで開かれているか、保管できませんでした。</translation>
    </message>
    <message>
        <source>“%1” is not in the scene now.</source>
        <translation>「%1」は現在シーンにありません。</translation>
    </message>
</context>
<context>
    <name>diorama::AskingPanel</name>
    <message>
        <source>Asking %1…</source>
        <translation>%1 にリクエストしています…</translation>
    </message>
    <message>
        <source>Show or tell %1 this code, and wait to be let in.</source>
        <translation>このコードを %1 に見せるか伝えて、許可されるまでお待ちください。</translation>
    </message>
</context>
<context>
    <name>diorama::AttendeeModel</name>
    <message>
        <source>you</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>視聴中</translation>
    </message>
    <message>
        <source>away</source>
        <translation>離席中</translation>
    </message>
    <message>
        <source>holding up a turn</source>
        <translation>ターンを止めています</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Round trip: %L1 ms</source>
        <translation>往復時間: %L1 ms</translation>
    </message>
    <message>
        <source>Click: go to their view · Arrow or double-click: follow</source>
        <translation>クリック: この人の視点へ · 矢印またはダブルクリック: フォロー</translation>
    </message>
    <message>
        <source>Does not show where they look</source>
        <translation>視点を公開していません</translation>
    </message>
</context>
<context>
    <name>diorama::ChangeList</name>
    <message>
        <source>Changes since the last save</source>
        <translation>前回の保存からの変更</translation>
    </message>
    <message>
        <source>Nothing has changed since the last save.</source>
        <translation>前回の保存から変更はありません。</translation>
    </message>
    <message>
        <source>Put Back as Saved</source>
        <translation>保存時の状態に戻す</translation>
    </message>
</context>
<context>
    <name>diorama::ChangeModel</name>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>最上位</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln added</source>
        <translation>
            <numerusform>追加 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed</source>
        <translation>
            <numerusform>変更 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted</source>
        <translation>
            <numerusform>削除 %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
</context>
<context>
    <name>diorama::ColorPicker</name>
    <message>
        <source>Colour picker</source>
        <translation>カラーピッカー</translation>
    </message>
    <message>
        <source>In this scene</source>
        <translation>このシーンの色</translation>
    </message>
</context>
<context>
    <name>diorama::ColorRow</name>
    <message>
        <source>Pick %1</source>
        <translation>%1 を選ぶ</translation>
    </message>
    <message>
        <source>Model&apos;s own</source>
        <translation>モデルのまま</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write one like #cc8844.</source>
        <translation>「%1」は色ではありません。#cc8844 のように入力してください。</translation>
    </message>
</context>
<context>
    <name>diorama::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>No command has that name.</source>
        <translation>その名前のコマンドはありません。</translation>
    </message>
</context>
<context>
    <name>diorama::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>コマンドを入力</translation>
    </message>
</context>
<context>
    <name>diorama::ConflictRow</name>
    <message>
        <source>Settled</source>
        <translation>解決済み</translation>
    </message>
    <message>
        <source>Show the Object</source>
        <translation>オブジェクトを表示</translation>
    </message>
</context>
<context>
    <name>diorama::ConflictsDialog</name>
    <message>
        <source>Conflicts</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Decide Later</source>
        <translation>後で決める</translation>
    </message>
    <message>
        <source>Keep All as They Are</source>
        <translation>すべてこのままにする</translation>
    </message>
    <message>
        <source>Show More (%L1)</source>
        <translation>さらに表示 (%L1)</translation>
    </message>
</context>
<context>
    <name>diorama::CreditRow</name>
    <message>
        <source>Edit the author and licence</source>
        <translation>作者とライセンスを編集</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
</context>
<context>
    <name>diorama::CreditsDialog</name>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>The authors and licences of the models in this scene, without those that are hidden. To add or change one, select the model and use the inspector.</source>
        <translation>このシーンのモデルの作者とライセンスです (非表示のものを除く)。追加や変更をするには、モデルを選択してインスペクターを使います。</translation>
    </message>
    <message numerus="yes">
        <source>No author or licence is known for %n model(s): %1</source>
        <translation>
            <numerusform>%n 個のモデルは作者もライセンスも不明です: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The scene shows no imported models.</source>
        <translation>シーンにはインポートしたモデルが表示されていません。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>diorama::DialogFrame</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>diorama::DockLayout</name>
    <message>
        <source>Viewport</source>
        <translation>ビューポート</translation>
    </message>
    <message>
        <source>Show Panels</source>
        <translation>パネルを表示</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
</context>
<context>
    <name>diorama::DockTabs</name>
    <message>
        <source>Float</source>
        <translation>切り離す</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>diorama::Document</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>The room has a scene of its own, so %1 was not opened.</source>
        <translation>ルームにはすでにシーンがあるため、%1 は開きませんでした。</translation>
    </message>
    <message>
        <source>Your offline work is in the room.</source>
        <translation>オフラインの作業はルームに反映されました。</translation>
    </message>
    <message>
        <source>The scene was not saved yet. Settle the conflicts, and save again.</source>
        <translation>シーンはまだ保存されていません。競合を解決してから、もう一度保存してください。</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>何も変更されませんでした: %1。</translation>
    </message>
</context>
<context>
    <name>diorama::Drops</name>
    <message>
        <source>Drop a picture, or a model that is on this computer: %1.</source>
        <translation>画像か、このコンピューター上のモデルをドロップしてください: %1。</translation>
    </message>
    <message>
        <source>Drop a picture on a shape or a model to make it its texture.</source>
        <translation>図形やモデルに画像をドロップすると、そのテクスチャになります。</translation>
    </message>
</context>
<context>
    <name>diorama::FieldForm</name>
    <message>
        <source>Transform</source>
        <translation>トランスフォーム</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>サーフェス</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>レンズ</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Author and licence</source>
        <translation>作者とライセンス</translation>
    </message>
</context>
<context>
    <name>diorama::FieldRow</name>
    <message>
        <source>Reset %1</source>
        <translation>%1をリセット</translation>
    </message>
    <message>
        <source>Nothing was changed: what you were editing has been deleted.</source>
        <translation>何も変更されませんでした。編集中のものは削除されています。</translation>
    </message>
</context>
<context>
    <name>diorama::FigureComparison</name>
    <message>
        <source>The model beside a person</source>
        <translation>人物と並べたモデル</translation>
    </message>
    <message>
        <source>There is nothing in it to see.</source>
        <translation>表示できるものがありません。</translation>
    </message>
</context>
<context>
    <name>diorama::HistoryList</name>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>There is no step to name yet.</source>
        <translation>名前を付けられるステップはまだありません。</translation>
    </message>
    <message>
        <source>The step that you were naming is no longer in the history.</source>
        <translation>名前を付けようとしたステップは、もう履歴にありません。</translation>
    </message>
    <message>
        <source>Name of the checkpoint</source>
        <translation>チェックポイントの名前</translation>
    </message>
    <message>
        <source>Go to This Step</source>
        <translation>このステップへ移動</translation>
    </message>
    <message>
        <source>Revert Only This Step</source>
        <translation>このステップだけ取り消す</translation>
    </message>
    <message>
        <source>Select What It Changed</source>
        <translation>変更されたものを選択</translation>
    </message>
    <message>
        <source>Rename Checkpoint</source>
        <translation>チェックポイントの名前を変更</translation>
    </message>
    <message>
        <source>Name as Checkpoint</source>
        <translation>チェックポイントにする</translation>
    </message>
    <message>
        <source>Remove Checkpoint</source>
        <translation>チェックポイントを削除</translation>
    </message>
    <message>
        <source>Apply Again</source>
        <translation>もう一度適用</translation>
    </message>
    <message>
        <source>undone by %1</source>
        <translation>%1 が取り消し</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
</context>
<context>
    <name>diorama::HistoryPanel</name>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Undo Mine</source>
        <translation>自分の操作を戻す</translation>
    </message>
    <message>
        <source>Undo the last step, whoever made it</source>
        <translation>誰の操作かにかかわらず、最後のステップを元に戻します</translation>
    </message>
    <message>
        <source>Take back your own last step, and leave other people&apos;s</source>
        <translation>ほかの人のステップは残して、自分の最後のステップを取り消します</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Name the Current Step</source>
        <translation>現在のステップに名前を付ける</translation>
    </message>
    <message>
        <source>The room is looking at an old step.</source>
        <translation>ルームは過去のステップを表示しています。</translation>
    </message>
    <message>
        <source>Go to Latest</source>
        <translation>最新へ移動</translation>
    </message>
</context>
<context>
    <name>diorama::HostedChannel</name>
    <message>
        <source>You are taking over as the host of “%1”.</source>
        <translation>あなたが「%1」のホストを引き継いでいます。</translation>
    </message>
    <message>
        <source>%1 is taking over as the host of “%2”.</source>
        <translation>%1 さんが「%2」のホストを引き継いでいます。</translation>
    </message>
    <message>
        <source>“%1” is moving to the relay at %2.</source>
        <translation>「%1」を %2 のリレーに移しています。</translation>
    </message>
    <message>
        <source>%1 has stopped hosting “%2”.</source>
        <translation>%1 さんは「%2」のホストをやめました。</translation>
    </message>
    <message>
        <source>%1, who hosts “%2”, is out of reach.</source>
        <translation>「%2」のホストの %1 さんに接続できません。</translation>
    </message>
    <message>
        <source>Nobody hosts “%1” at %2. Check the link, and that the host has the room open.</source>
        <translation>%2 で「%1」をホストしている人はいません。リンクと、ホストがルームを開いているかどうかを確認してください。</translation>
    </message>
    <message>
        <source>“%1” is out of reach at %2. Check the link, the network and any firewall.</source>
        <translation>%2 の「%1」に接続できません。リンク、ネットワーク、ファイアウォールを確認してください。</translation>
    </message>
</context>
<context>
    <name>diorama::ImportExport</name>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Models and scenes</source>
        <translation>モデルとシーン</translation>
    </message>
    <message>
        <source>Replace With</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Only shapes and models can have a texture.</source>
        <translation>テクスチャを設定できるのは図形とモデルだけです。</translation>
    </message>
    <message>
        <source>Choose a Texture</source>
        <translation>テクスチャを選択</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Choose a Texture…</source>
        <translation>テクスチャを選択…</translation>
    </message>
    <message>
        <source>Replace With…</source>
        <translation>置き換え…</translation>
    </message>
    <message>
        <source>Reload Models</source>
        <translation>モデルを再読み込み</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Reload All Models</source>
        <translation>すべてのモデルを再読み込み</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Export Selection…</source>
        <translation>選択したものをエクスポート…</translation>
    </message>
    <message>
        <source>Export Selection</source>
        <translation>選択したものをエクスポート</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>再エクスポート</translation>
    </message>
    <message>
        <source>Export Again to %1</source>
        <translation>%1 に再エクスポート</translation>
    </message>
    <message>
        <source>Export Without Them</source>
        <translation>含めずにエクスポート</translation>
    </message>
    <message>
        <source>The import was stopped, because the window has left its scene.</source>
        <translation>ウィンドウがシーンを離れたため、インポートを中止しました。</translation>
    </message>
    <message>
        <source>Find Missing Textures…</source>
        <translation>見つからないテクスチャを探す…</translation>
    </message>
    <message>
        <source>Credits…</source>
        <translation>クレジット…</translation>
    </message>
</context>
<context>
    <name>diorama::InputLines</name>
    <message>
        <source>the line is longer than %1 MiB</source>
        <translation>行が %1 MiB を超えています</translation>
    </message>
</context>
<context>
    <name>diorama::InspectorPanel</name>
    <message>
        <source>What you are editing has been deleted.</source>
        <translation>編集中のものは削除されました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln objects</source>
        <translation>
            <numerusform>%Ln 個のオブジェクト</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::InvitationDialog</name>
    <message>
        <source>Your Room Is Open</source>
        <translation>ルームを開きました</translation>
    </message>
    <message>
        <source>Send this link to the others, who paste it into Room &gt; Join a Room. Anyone on your network who has it can edit the scene.</source>
        <translation>このリンクをほかの人に送り、[ルーム] &gt; [ルームに参加] に貼り付けてもらってください。同じネットワークでリンクを知っている人は、誰でもシーンを編集できます。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>有線</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Guests come by</source>
        <translation>ゲストの接続経路</translation>
    </message>
    <message>
        <source>This computer has no network address that a link can hold, so the link works only here.</source>
        <translation>このコンピューターにはリンクに使えるネットワークアドレスがないため、リンクはここでのみ使えます。</translation>
    </message>
    <message>
        <source>The room is listed on this network, so people with no link can click it in Room &gt; Join a Room. They come in only if you admit them.</source>
        <translation>このルームはこのネットワークの一覧に表示されます。リンクがない人も [ルーム] &gt; [ルームに参加] でクリックでき、あなたが許可した場合にのみ参加できます。</translation>
    </message>
    <message>
        <source>When you leave, a guest takes over as the host, and the room goes on.</source>
        <translation>あなたが退出すると、ゲストがホストを引き継ぎ、ルームは続きます。</translation>
    </message>
</context>
<context>
    <name>diorama::JoinFlow</name>
    <message>
        <source>This window is in that room already.</source>
        <translation>このウィンドウはすでにそのルームに入っています。</translation>
    </message>
    <message>
        <source>Work Offline on the Stored Scene</source>
        <translation>保管済みのシーンでオフライン作業</translation>
    </message>
    <message>
        <source>Nobody is in that room, and it has no scene. Is it spelled right?</source>
        <translation>そのルームには誰もおらず、シーンもありません。名前は合っていますか？</translation>
    </message>
    <message>
        <source>Share My Scene There</source>
        <translation>自分のシーンをそこで共有</translation>
    </message>
    <message>
        <source>Enter It Empty</source>
        <translation>空のまま入る</translation>
    </message>
    <message>
        <source>That room has a scene already. Choose another name, or say which scene to keep.</source>
        <translation>そのルームにはすでにシーンがあります。別の名前にするか、残すシーンを選んでください。</translation>
    </message>
    <message>
        <source>Take the Room&apos;s</source>
        <translation>ルームのシーンを使う</translation>
    </message>
    <message>
        <source>Replace It with Mine</source>
        <translation>自分のシーンで置き換える</translation>
    </message>
    <message>
        <source>The scene was not shared: %1.</source>
        <translation>シーンを共有できませんでした: %1。</translation>
    </message>
    <message>
        <source>Nobody is in that room, so there is nothing to watch yet. Is it spelled right?</source>
        <translation>このルームには誰もいないため、まだ視聴できるものがありません。つづりは合っていますか?</translation>
    </message>
    <message>
        <source>Wait There</source>
        <translation>そこで待つ</translation>
    </message>
</context>
<context>
    <name>diorama::JoinRequests</name>
    <message>
        <source>Decline All</source>
        <translation>すべて拒否</translation>
    </message>
    <message numerus="yes">
        <source>%n more waiting.</source>
        <translation>
            <numerusform>ほかに %n 人が待っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” asks to come in. Admit them only if their screen shows this code.</source>
        <translation>「%1」が参加を求めています。相手の画面に同じコードがある場合だけ許可してください。</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒否</translation>
    </message>
</context>
<context>
    <name>diorama::KitScaleDialog</name>
    <message>
        <source>Scale of “%1”</source>
        <translation>「%1」のスケール</translation>
    </message>
    <message>
        <source>Many kits are not made in metres. Make this model look right beside the person, and all models from the folder will come in at that scale.</source>
        <translation>多くのキットはメートル単位で作られていません。このモデルを人物の横で正しい大きさにすると、フォルダーのすべてのモデルがそのスケールで読み込まれます。</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>推奨: %1</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>モデル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>スケール(&amp;S)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Remove the Scale</source>
        <translation>スケールを解除</translation>
    </message>
    <message>
        <source>Set the Scale</source>
        <translation>スケールを設定</translation>
    </message>
    <message>
        <source>For %1 files, which do not say.</source>
        <translation>指定のない %1 ファイルに使います。</translation>
    </message>
    <message>
        <source>U&amp;p</source>
        <translation>上方向(&amp;P)</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
</context>
<context>
    <name>diorama::KitScaling</name>
    <message>
        <source>“%1” has no model to judge a scale by.</source>
        <translation>「%1」には、スケールの判断に使えるモデルがありません。</translation>
    </message>
    <message>
        <source>The models in “%1” seem too small for metres.</source>
        <translation>「%1」のモデルは、メートル単位としては小さすぎるようです。</translation>
    </message>
    <message>
        <source>The models in “%1” seem too large for metres.</source>
        <translation>「%1」のモデルは、メートル単位としては大きすぎるようです。</translation>
    </message>
    <message>
        <source>Set a Scale…</source>
        <translation>スケールを設定…</translation>
    </message>
    <message>
        <source>The scale could not be saved</source>
        <translation>スケールを保存できませんでした</translation>
    </message>
    <message>
        <source>Models from “%1” now come in at a scale of %2. Those in the scene keep their size.</source>
        <translation>「%1」のモデルは今後スケール %2 で読み込まれます。シーン内のものは大きさが変わりません。</translation>
    </message>
</context>
<context>
    <name>diorama::Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language. Say so if a machine made it.</extracomment>
        <translation>日本語 (機械翻訳)</translation>
    </message>
</context>
<context>
    <name>diorama::LibraryGridView</name>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
</context>
<context>
    <name>diorama::LibraryPanel</name>
    <message>
        <source>Find a model</source>
        <translation>モデルを検索</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Model Library</source>
        <translation>モデルライブラリ</translation>
    </message>
    <message>
        <source>Add a Folder of Models…</source>
        <translation>モデルのフォルダーを追加…</translation>
    </message>
    <message>
        <source>Add a Folder of Models</source>
        <translation>モデルのフォルダーを追加</translation>
    </message>
    <message>
        <source>Look for Changed Models</source>
        <translation>変更されたモデルを探す</translation>
    </message>
    <message>
        <source>Take Over Indexing from Hidden Windows</source>
        <translation>非表示のウィンドウからインデックス作成を引き継ぐ</translation>
    </message>
    <message>
        <source>Add a Folder…</source>
        <translation>フォルダーを追加…</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>インデックス作成</translation>
    </message>
    <message>
        <source>One window, the keeper, indexes the library for all the others. If it closes, or is hidden or frozen for 2 seconds, another takes over.</source>
        <translation>管理役のウィンドウが、ほかのすべてのウィンドウのためにライブラリのインデックスを作成します。閉じられたり、2 秒間非表示または停止したりすると、別のウィンドウが引き継ぎます。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Remove from the Library</source>
        <translation>ライブラリから外す</translation>
    </message>
    <message>
        <source>Add to the Scene</source>
        <translation>シーンに追加</translation>
    </message>
    <message>
        <source>Stop Stamping</source>
        <translation>スタンプを終了</translation>
    </message>
    <message>
        <source>Stamp Copies</source>
        <translation>コピーをスタンプ</translation>
    </message>
    <message>
        <source>Open Its Folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>No model matches “%1”.</source>
        <translation>「%1」に一致するモデルはありません。</translation>
    </message>
    <message>
        <source>Add a folder of models, or drop one here. You can then find them by name, and drag them into any scene.</source>
        <translation>モデルのフォルダーを追加するか、ここにドロップしてください。名前で検索して、どのシーンにもドラッグできます。</translation>
    </message>
    <message>
        <source>There are no models in the library&apos;s folders. It takes these: %1.</source>
        <translation>ライブラリのフォルダーにモデルがありません。対応形式: %1。</translation>
    </message>
    <message>
        <source>Set the Scale…</source>
        <translation>スケールを設定…</translation>
    </message>
    <message>
        <source>Set the Scale of “%1”…</source>
        <translation>「%1」のスケールを設定…</translation>
    </message>
</context>
<context>
    <name>diorama::LibraryWords</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln 個の三角形</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be reached. Is its drive plugged in?</source>
        <translation>%1 にアクセスできません。ドライブは接続されていますか?</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>Indexing %L1 of %L2…</source>
        <translation>インデックス作成中 %L1 / %L2…</translation>
    </message>
    <message>
        <source>Looking for models…</source>
        <translation>モデルを探しています…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln model(s)</source>
        <translation>
            <numerusform>%Ln 個のモデル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln broken</source>
        <translation>
            <numerusform>破損 %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s) out of reach</source>
        <translation>
            <numerusform>%n 個のフォルダーにアクセスできません</numerusform>
        </translation>
    </message>
    <message>
        <source>no room for more</source>
        <translation>これ以上追加できません</translation>
    </message>
    <message>
        <source>Reader: another window indexes</source>
        <translation>参照役: 別のウィンドウが作成します</translation>
    </message>
    <message>
        <source>Keeper: this window indexes</source>
        <translation>管理役: このウィンドウが作成します</translation>
    </message>
    <message>
        <source>Keeper, since the last one closed</source>
        <translation>管理役 (前任が閉じられたため)</translation>
    </message>
    <message>
        <source>Keeper, since the last one was hidden</source>
        <translation>管理役 (前任が非表示になったため)</translation>
    </message>
    <message>
        <source>%1 m, at a scale of %2</source>
        <translation>%1 m (スケール %2)</translation>
    </message>
</context>
<context>
    <name>diorama::LocalChannel</name>
    <message>
        <source>Cannot open a room on this machine: %1</source>
        <translation>このコンピューターでルームを開けません: %1</translation>
    </message>
    <message>
        <source>The folder in which this computer&apos;s rooms meet was removed.</source>
        <translation>このコンピューターのルームが接続に使うフォルダーが削除されました。</translation>
    </message>
</context>
<context>
    <name>diorama::MainWindow</name>
    <message>
        <source>Invite</source>
        <translation>招待</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>よろしいですか？</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>Joining %1…</source>
        <translation>%1 に参加しています…</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
</context>
<context>
    <name>diorama::MeshRow</name>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Arriving, %1%</source>
        <translation>受信中 %1%</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>見つかりません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>三角形 %Ln 個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::NearbyRoomList</name>
    <message>
        <source>There is no network to look on. Links still work.</source>
        <translation>検索できるネットワークがありません。リンクは引き続き使えます。</translation>
    </message>
    <message>
        <source>Multicast is blocked on this computer, probably by its firewall, so no room can be found. Ask the host for a link.</source>
        <translation>このコンピューターでは、おそらくファイアウォールによってマルチキャストが遮断されているため、ルームを見つけられません。ホストからリンクをもらってください。</translation>
    </message>
    <message>
        <source>Nothing on this network answers, so it may block multicast. If someone is hosting a room, ask them for a link.</source>
        <translation>このネットワークでは何も応答しません。マルチキャストが遮断されている可能性があります。ルームをホストしている人がいれば、リンクをもらってください。</translation>
    </message>
    <message>
        <source>Looking for rooms…</source>
        <translation>ルームを探しています…</translation>
    </message>
    <message>
        <source>No room is listed on this network. One appears here as soon as it is hosted.</source>
        <translation>このネットワークに公開されているルームはありません。ホストされるとすぐにここに表示されます。</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>このネットワーク</translation>
    </message>
    <message>
        <source>Hosted by %1</source>
        <translation>ホスト: %1</translation>
    </message>
</context>
<context>
    <name>diorama::NoteList</name>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1 上</translation>
    </message>
    <message>
        <source>All notes are done.</source>
        <translation>すべてのメモが完了しています。</translation>
    </message>
    <message>
        <source>No notes yet. Point at a spot in the scene and press N. A note stays in the scene for whoever comes later.</source>
        <translation>メモはまだありません。シーン内の場所を指して N を押してください。メモは後から来る人のためにシーンに残ります。</translation>
    </message>
    <message>
        <source>Go to Its View</source>
        <translation>メモの視点へ移動</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>diorama::NotesPanel</name>
    <message>
        <source>%L1 open, %L2 done</source>
        <translation>未完了 %L1、完了 %L2</translation>
    </message>
    <message>
        <source>List Notes That Are Done</source>
        <translation>完了したメモを表示</translation>
    </message>
    <message>
        <source>Add a Note</source>
        <translation>メモを追加</translation>
    </message>
</context>
<context>
    <name>diorama::NumberBox</name>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>%1 から %2 までの整数を入力してください。</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>%1 から %2 までの数を入力してください。</translation>
    </message>
</context>
<context>
    <name>diorama::NumberRow</name>
    <message>
        <source>Model&apos;s own</source>
        <translation>モデルのまま</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3.</source>
        <translation>%1の範囲は %2 から %3 です。</translation>
    </message>
</context>
<context>
    <name>diorama::Opening</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The file could not be opened</source>
        <translation>ファイルを開けませんでした</translation>
    </message>
    <message>
        <source>%1 is already open in this window.</source>
        <translation>%1 はすでにこのウィンドウで開いています。</translation>
    </message>
    <message>
        <source>Open %1 for everyone?</source>
        <translation>%1 を全員に対して開きますか？</translation>
    </message>
    <message>
        <source>Others are in this room. Opening it for everyone replaces the scene for them too, in one step that can be undone.</source>
        <translation>このルームにはほかの人がいます。全員に対して開くと、ほかの人のシーンも置き換わります。これは 1 つのステップで、元に戻せます。</translation>
    </message>
    <message>
        <source>In a &amp;New Window</source>
        <translation>新しいウィンドウで(&amp;N)</translation>
    </message>
    <message>
        <source>For &amp;Everyone</source>
        <translation>全員に対して(&amp;E)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>一覧を消去</translation>
    </message>
</context>
<context>
    <name>diorama::OutlineList</name>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>“%1” was deleted while you were renaming it.</source>
        <translation>名前の変更中に「%1」が削除されました。</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>その名前のものはありません。</translation>
    </message>
    <message>
        <source>The scene is empty. Start with a shape from the Add menu.</source>
        <translation>シーンは空です。[追加] メニューの図形から始めましょう。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
</context>
<context>
    <name>diorama::OutlineModel</name>
    <message numerus="yes">
        <source>%1 with %n inside</source>
        <translation>
            <numerusform>%1 (中に %n 個)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::OutlinerPanel</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation>すべて折りたたむ</translation>
    </message>
</context>
<context>
    <name>diorama::PanelTitleBar</name>
    <message>
        <source>Float or Dock</source>
        <translation>切り離す/ドッキング</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>diorama::PeopleList</name>
    <message>
        <source>People</source>
        <translation>参加者</translation>
    </message>
    <message>
        <source>&lt;1 ms</source>
        <translation>&lt;1 ms</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Go to Their View</source>
        <translation>この人の視点へ移動</translation>
    </message>
    <message>
        <source>Stop Following</source>
        <translation>フォローをやめる</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>フォロー</translation>
    </message>
</context>
<context>
    <name>diorama::PeoplePanel</name>
    <message>
        <source>Title of the room</source>
        <translation>ルームのタイトル</translation>
    </message>
    <message>
        <source>Show others what I select
and where I look</source>
        <translation>自分の選択と視点を
ほかの人に見せる</translation>
    </message>
</context>
<context>
    <name>diorama::PictureDialog</name>
    <message>
        <source>Save a Picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>The scene is drawn without the grid, markers and gizmos.</source>
        <translation>グリッド、マーカー、ギズモを除いてシーンを描画します。</translation>
    </message>
    <message>
        <source>This view</source>
        <translation>現在のビュー</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> ピクセル</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>カメラ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>幅(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高さ(&amp;H)</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
</context>
<context>
    <name>diorama::PresenceController</name>
    <message>
        <source>People</source>
        <translation>参加者</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Show Others What I Select and Where I Look</source>
        <translation>自分の選択と視点をほかの人に見せる</translation>
    </message>
    <message>
        <source>Point Here</source>
        <translation>ここを指す</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>メモ…</translation>
    </message>
    <message>
        <source>Start Editing</source>
        <translation>編集を始める</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>My View</source>
        <translation>自分の視点</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>You are presenting, and the others only watch.</source>
        <translation>発表中です。ほかの人は視聴のみです。</translation>
    </message>
    <message>
        <source>You are presenting.</source>
        <translation>発表中です。</translation>
    </message>
    <message>
        <source>Let Them Edit</source>
        <translation>編集を許可</translation>
    </message>
    <message>
        <source>Let Others Only Watch</source>
        <translation>視聴のみにする</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>%1 is presenting.</source>
        <translation>%1 が発表中です。</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>フォロー</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>視聴のみです。</translation>
    </message>
</context>
<context>
    <name>diorama::Presenting</name>
    <message>
        <source>Present</source>
        <translation>発表</translation>
    </message>
    <message>
        <source>Let the Others Only Watch</source>
        <translation>ほかの人を視聴のみにする</translation>
    </message>
    <message>
        <source>Follow the Presenter</source>
        <translation>発表者をフォロー</translation>
    </message>
    <message>
        <source>Presenting turns on “Show others what I select and where I look”.</source>
        <translation>発表すると「自分の選択と視点をほかの人に見せる」がオンになります。</translation>
    </message>
    <message>
        <source>%1 has asked everyone to watch.</source>
        <translation>%1 が全員に視聴を求めています。</translation>
    </message>
    <message>
        <source>You can edit again.</source>
        <translation>再び編集できます。</translation>
    </message>
</context>
<context>
    <name>diorama::PropertiesRow</name>
    <message>
        <source>Add a property</source>
        <translation>プロパティを追加</translation>
    </message>
    <message>
        <source>Your own values for a game engine to read. They are exported as glTF extras.</source>
        <translation>ゲームエンジンに読ませる独自の値です。glTF の extras としてエクスポートされます。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>プロパティを削除</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>%1 の名前</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>%1 の値</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>何も変更されませんでした: %1。</translation>
    </message>
</context>
<context>
    <name>diorama::RoomDialog</name>
    <message>
        <source>A name, or a link such as ws://host:4325/studio</source>
        <translation>名前、または ws://host:4325/studio のようなリンク</translation>
    </message>
    <message>
        <source>Join a Room</source>
        <translation>ルームに参加</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Share This Scene</source>
        <translation>このシーンを共有</translation>
    </message>
    <message>
        <source>Puts this scene and its history in a new room. A name is for windows on this computer. To reach other computers, give a link to a relay, or host a room.</source>
        <translation>このシーンと履歴を新しいルームに置きます。名前はこのコンピューター上のウィンドウ用です。ほかのコンピューターとつなぐには、リレーへのリンクを指定するか、ルームをホストしてください。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Host a Room</source>
        <translation>ルームをホスト</translation>
    </message>
    <message>
        <source>A name, such as studio</source>
        <translation>名前 (例: studio)</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>あなたの名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Room</source>
        <translation>ルーム(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>ポート(&amp;P)</translation>
    </message>
    <message>
        <source>Open on this computer</source>
        <translation>このコンピューターで使用中</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Give your name, so that the others can see who did what.</source>
        <translation>誰が何をしたか分かるように、名前を入力してください。</translation>
    </message>
    <message>
        <source>&amp;Show others what I select and where I look</source>
        <translation>自分の選択と視点をほかの人に見せる(&amp;S)</translation>
    </message>
    <message>
        <source>Only &amp;watch, without editing</source>
        <translation>編集せずに視聴のみ(&amp;W)</translation>
    </message>
    <message>
        <source>This window will show the room&apos;s scene. Click a room on this network to ask its host to let you in, or paste a link.</source>
        <translation>このウィンドウにルームのシーンが表示されます。このネットワークのルームをクリックしてホストに参加をリクエストするか、リンクを貼り付けてください。</translation>
    </message>
    <message>
        <source>&amp;List it on this network, so that people can ask to come in</source>
        <translation>このネットワークに公開して、参加リクエストを受け付ける(&amp;L)</translation>
    </message>
    <message>
        <source>Other rooms</source>
        <translation>その他のルーム</translation>
    </message>
    <message>
        <source>People on your network can edit this scene with you. You get a link to send them, which stays the same from day to day.</source>
        <translation>同じネットワークの人が、このシーンを一緒に編集できます。送るためのリンクが作られ、日が変わっても同じままです。</translation>
    </message>
</context>
<context>
    <name>diorama::RoomIndicator</name>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (あなた)</translation>
    </message>
    <message>
        <source>%1 (not answering)</source>
        <translation>%1 (応答なし)</translation>
    </message>
</context>
<context>
    <name>diorama::RoomListing</name>
    <message>
        <source>List Rooms That I Host on This Network</source>
        <translation>ホストするルームをこのネットワークに公開</translation>
    </message>
</context>
<context>
    <name>diorama::Saving</name>
    <message>
        <source>Diorama scenes (*.diorama)</source>
        <translation>Diorama シーン (*.diorama)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Save Without Them</source>
        <translation>含めずに保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save Over It</source>
        <translation>上書き保存</translation>
    </message>
    <message>
        <source>Take Changes and Save</source>
        <translation>変更を取り込んで保存</translation>
    </message>
    <message>
        <source>%1 has changed on disk</source>
        <translation>%1 がディスク上で変更されました</translation>
    </message>
    <message>
        <source>Its changes are not in this scene, and saving over it would lose them.</source>
        <translation>その変更はこのシーンに含まれておらず、上書きすると失われます。</translation>
    </message>
    <message>
        <source>The scene was not saved</source>
        <translation>シーンを保存できませんでした</translation>
    </message>
    <message>
        <source>Saved, but nobody here has the models or pictures of %1.</source>
        <translation>保存しましたが、%1 のモデルや画像を持っている人がいません。</translation>
    </message>
    <message>
        <source>Stop hosting “%1”?</source>
        <translation>「%1」のホストをやめますか？</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s) will be cut off. They can go on editing, and their work is merged when you host the room again.</source>
        <translation>
            <numerusform>%n 人のゲストが切断されます。ゲストは編集を続けられ、その作業は次にルームをホストしたときにマージされます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop Hosting</source>
        <translation>ホストをやめる</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>They are lost unless you save them.</source>
        <translation>保存しないと変更は失われます。</translation>
    </message>
    <message>
        <source>The room keeps them, but they are not in a file.</source>
        <translation>変更はルームに残りますが、ファイルには保存されていません。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>保存しない(&amp;D)</translation>
    </message>
    <message>
        <source>Stop the import?</source>
        <translation>インポートを中止しますか？</translation>
    </message>
    <message>
        <source>A model or a picture is still being read, and is not in the scene yet.</source>
        <translation>モデルまたは画像を読み込み中で、まだシーンに入っていません。</translation>
    </message>
    <message>
        <source>Stop Importing</source>
        <translation>インポートを中止</translation>
    </message>
    <message>
        <source>Give up the undone steps?</source>
        <translation>元に戻したステップを破棄しますか？</translation>
    </message>
    <message>
        <source>Every step in “%1” is undone, and would be lost. To keep them, redo them and save.</source>
        <translation>「%1」のステップはすべて元に戻されており、このままでは失われます。残すには、やり直してから保存してください。</translation>
    </message>
    <message>
        <source>Give Them Up</source>
        <translation>破棄する</translation>
    </message>
</context>
<context>
    <name>diorama::ScaleRow</name>
    <message>
        <source>Keep Proportions</source>
        <translation>比率を保つ</translation>
    </message>
</context>
<context>
    <name>diorama::ScreenWindow</name>
    <message>
        <source>%1’s screen</source>
        <translation>%1 のスクリーン</translation>
    </message>
    <message>
        <source>Second Screen</source>
        <translation>セカンドスクリーン</translation>
    </message>
</context>
<context>
    <name>diorama::ScriptedPeer</name>
    <message>
        <source>The scene is saved, but assets that no member holds are missing for %1</source>
        <translation>シーンを保存しましたが、%1 のアセットはどのメンバーも持っていないため欠けています</translation>
    </message>
    <message>
        <source>%1 Editing alone, and trying again.</source>
        <translation>%1 ひとりで編集しながら再試行しています。</translation>
    </message>
    <message>
        <source>Edits are not being kept on this machine. %1</source>
        <translation>編集がこのコンピューターに保持されていません。%1</translation>
    </message>
    <message>
        <source>The scene on this machine was not merged, because %1. It is kept in %2.</source>
        <translation>このマシンのシーンはマージされませんでした: %1。シーンは %2 に保管されています。</translation>
    </message>
</context>
<context>
    <name>diorama::SealedChannel</name>
    <message>
        <source>The others in this room use another secret, so you cannot see each other. Compare the part of your links after #.</source>
        <translation>このルームのほかの人は別の合言葉を使っているため、互いに見えません。リンクの # より後の部分を比べてください。</translation>
    </message>
    <message>
        <source>The others in this room have a link without a secret, so you cannot see each other. Compare your links.</source>
        <translation>このルームのほかの人は合言葉のないリンクを使っているため、互いに見えません。リンクを比べてください。</translation>
    </message>
</context>
<context>
    <name>diorama::SecondScreen</name>
    <message>
        <source>The second screen looks through %1.</source>
        <translation>セカンドスクリーンは %1 から見ています。</translation>
    </message>
    <message>
        <source>The second screen follows your view.</source>
        <translation>セカンドスクリーンはあなたの視点に従います。</translation>
    </message>
    <message>
        <source>Present on Screen…</source>
        <translation>スクリーンで発表…</translation>
    </message>
    <message>
        <source>Next Camera on Screen</source>
        <translation>スクリーンに次のカメラ</translation>
    </message>
    <message>
        <source>Previous Camera on Screen</source>
        <translation>スクリーンに前のカメラ</translation>
    </message>
    <message>
        <source>My View on Screen</source>
        <translation>スクリーンに自分の視点</translation>
    </message>
    <message>
        <source>Present on Screen</source>
        <translation>スクリーンで発表</translation>
    </message>
    <message>
        <source>Fills a monitor with the scene alone. F7 and F8 step through the scene&apos;s cameras, and so do the arrow keys on the screen itself. Esc there closes it.</source>
        <translation>モニター全体にシーンだけを表示します。F7 と F8、またはスクリーン上の矢印キーでシーンのカメラを切り替えます。スクリーン上で Esc を押すと閉じます。</translation>
    </message>
    <message>
        <source>%1 (%2 × %3), with this window</source>
        <translation>%1 (%2 × %3)、このウィンドウあり</translation>
    </message>
    <message>
        <source>%1 (%2 × %3)</source>
        <translation>%1 (%2 × %3)</translation>
    </message>
    <message>
        <source>My view</source>
        <translation>自分の視点</translation>
    </message>
    <message>
        <source>&amp;Monitor</source>
        <translation>モニター(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Shows</source>
        <translation>表示(&amp;S)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>発表</translation>
    </message>
    <message>
        <source>The scene has no camera. “Set Camera from View” adds one.</source>
        <translation>シーンにカメラがありません。「ビューからカメラを設定」で追加できます。</translation>
    </message>
</context>
<context>
    <name>diorama::SizeRow</name>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>In metres, along the object&apos;s own axes</source>
        <translation>オブジェクト自身の軸に沿った長さ (メートル)</translation>
    </message>
</context>
<context>
    <name>diorama::SourceRow</name>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Reload from the File</source>
        <translation>ファイルから再読み込み</translation>
    </message>
    <message>
        <source>Replace with Another Model…</source>
        <translation>別のモデルに置き換え…</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
</context>
<context>
    <name>diorama::StartupOffers</name>
    <message>
        <source>Diorama was closed with unsaved work in “%1” (%2).</source>
        <translation>「%1」(%2) に未保存の作業を残したまま Diorama が終了しました。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1 was saved from the room “%2”.</source>
        <translation>%1 はルーム「%2」から保存されました。</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>再びホストする</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>再参加</translation>
    </message>
    <message>
        <source>Work Alone</source>
        <translation>ひとりで作業</translation>
    </message>
    <message>
        <source>The room cannot be entered</source>
        <translation>ルームに入れません</translation>
    </message>
    <message>
        <source>Its stored address cannot be read. A newer version of Diorama may have written it.</source>
        <translation>保管されたアドレスを読み取れません。新しいバージョンの Diorama が書き込んだ可能性があります。</translation>
    </message>
</context>
<context>
    <name>diorama::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>%L1 of %L2 selected</source>
        <translation>%L2 個中 %L1 個を選択</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln 個のオブジェクト</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::StepModel</name>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Revert “%1”</source>
        <translation>「%1」を取り消し</translation>
    </message>
    <message>
        <source>The scene before all of these steps</source>
        <translation>これらのステップより前のシーン</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>操作した人: %1</translation>
    </message>
    <message>
        <source>Checkpoint: %1</source>
        <translation>チェックポイント: %1</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>元に戻されました</translation>
    </message>
    <message>
        <source>Reverted by a later step</source>
        <translation>後のステップで取り消されました</translation>
    </message>
    <message>
        <source>Apply “%1” again</source>
        <translation>「%1」をもう一度適用</translation>
    </message>
    <message>
        <source>Undone by %1</source>
        <translation>%1 が元に戻しました</translation>
    </message>
</context>
<context>
    <name>diorama::StoredRoomsDialog</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Stored Rooms</source>
        <translation>保管済みのルーム</translation>
    </message>
    <message numerus="yes">
        <source>This computer keeps the scene and history of each room that you have left. One that has no unsaved work is forgotten after %n day(s).</source>
        <translation>
            <numerusform>このコンピューターは、退出した各ルームのシーンと履歴を保管します。未保存の作業がないルームは %n 日後に削除されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <translation>削除(&amp;F)…</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>入る</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>ルーム</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>最終使用</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Not in any file</source>
        <translation>ファイルに未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>It has work that is not in any file. Unless another member has it, it is lost.</source>
        <translation>どのファイルにも保存されていない作業があります。ほかのメンバーが持っていなければ失われます。</translation>
    </message>
    <message>
        <source>Its history is deleted from this computer. Saved files stay as they are.</source>
        <translation>このコンピューターから履歴が削除されます。保存済みのファイルはそのまま残ります。</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>The room could not be forgotten</source>
        <translation>ルームを削除できませんでした</translation>
    </message>
</context>
<context>
    <name>diorama::TaskBar</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>diorama::Text</name>
    <message>
        <source>the data is damaged</source>
        <translation>データが破損しています</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>有限の数</translation>
    </message>
    <message>
        <source>a number that is finite as a 32-bit float</source>
        <translation>32 ビット浮動小数点数として有限の数</translation>
    </message>
    <message>
        <source>a whole number from 0 to 2^53</source>
        <translation>0 から 2^53 までの整数</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>sixteen hexadecimal digits</source>
        <translation>16 桁の 16 進数</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>角かっこで囲んだリスト</translation>
    </message>
    <message>
        <source>more items</source>
        <translation>より多くの項目</translation>
    </message>
    <message>
        <source>an object in curly brackets</source>
        <translation>波かっこで囲んだオブジェクト</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>「%1」がありません</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>%1が必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs %2</source>
        <translation>「%1」には%2が必要です</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容が空です</translation>
    </message>
    <message>
        <source>not valid JSON: it ends too early</source>
        <translation>JSON が不正です: 途中で終わっています</translation>
    </message>
    <message>
        <source>it holds a conflict from a git merge; keep one side of it</source>
        <translation>git のマージの競合が残っています。どちらか一方だけを残してください</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>かっこの入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>the text is not UTF-8</source>
        <translation>テキストが UTF-8 ではありません</translation>
    </message>
    <message>
        <source>a number is too large to be finite</source>
        <translation>数が大きすぎて有限になりません</translation>
    </message>
    <message>
        <source>not valid JSON: more follows its end</source>
        <translation>JSON が不正です: 終わりの後に続きがあります</translation>
    </message>
    <message>
        <source>not valid JSON: expected a name in quotes</source>
        <translation>JSON が不正です: 引用符で囲んだ名前が必要です</translation>
    </message>
    <message>
        <source>not valid JSON: expected a comma or a closing bracket</source>
        <translation>JSON が不正です: コンマまたは閉じかっこが必要です</translation>
    </message>
    <message>
        <source>not valid JSON</source>
        <translation>JSON が不正です</translation>
    </message>
    <message>
        <source>the text is UTF-16; save it as UTF-8</source>
        <translation>テキストが UTF-16 です。UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>what it names is not in the scene; it may have been deleted</source>
        <translation>指定されたものがシーンにありません。削除された可能性があります</translation>
    </message>
    <message>
        <source>key %1 is already in use</source>
        <translation>キー %1 はすでに使われています</translation>
    </message>
    <message>
        <source>a parent is changed by &quot;reparent&quot;</source>
        <translation>親の変更には「reparent」を使います</translation>
    </message>
    <message>
        <source>the room already has a scene</source>
        <translation>ルームにはすでにシーンがあります</translation>
    </message>
    <message>
        <source>that step is not in the history</source>
        <translation>そのステップは履歴にありません</translation>
    </message>
    <message>
        <source>a batch cannot hold &quot;%1&quot;</source>
        <translation>batch に「%1」は入れられません</translation>
    </message>
    <message>
        <source>%1: was moved both in the room and here, under different parents</source>
        <translation>%1: ルームとこちらの両方で移動され、親が異なります</translation>
    </message>
    <message>
        <source>%1: was moved to another place in the outliner, both in the room and here</source>
        <translation>%1: ルームとこちらの両方で、アウトライナー内の別の位置に移動されました</translation>
    </message>
    <message>
        <source>%1: %2 is %3 in the room, and was %4 here</source>
        <translation>%1: %2はルームでは %3、こちらでは %4 でした</translation>
    </message>
    <message>
        <source>%1: the parent that it got here is gone, or is now inside it</source>
        <translation>%1: こちらで設定した親がなくなったか、その内側に入っています</translation>
    </message>
    <message>
        <source>%1: was deleted in the room, and changed here</source>
        <translation>%1: ルームで削除され、こちらで変更されました</translation>
    </message>
    <message>
        <source>%1: was changed in the room, and deleted here</source>
        <translation>%1: ルームで変更され、こちらで削除されました</translation>
    </message>
    <message>
        <source>%1: was &quot;%2&quot; here, an object of another kind</source>
        <translation>%1: こちらでは別の種類のオブジェクト「%2」でした</translation>
    </message>
    <message>
        <source>a placement has no &quot;%1&quot;</source>
        <translation>placement に「%1」はありません</translation>
    </message>
    <message>
        <source>there is no Edit &quot;%1&quot;</source>
        <translation>「%1」という編集はありません</translation>
    </message>
    <message>
        <source>a step as the history names it, or null for the start</source>
        <translation>履歴にあるステップの名前、または開始を表す null</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 を変更</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 を複製</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 を移動</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>%1 を回転</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>%1 を拡大縮小</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 を配置</translation>
    </message>
    <message>
        <source>Set %2 of %1</source>
        <translation>%1 の%2を設定</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前を変更</translation>
    </message>
    <message>
        <source>Reparent %1</source>
        <translation>%1 の親を変更</translation>
    </message>
    <message>
        <source>Reorder %1</source>
        <translation>%1 の順序を変更</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 を開く</translation>
    </message>
    <message>
        <source>Merge offline work on %1</source>
        <translation>%1 のオフライン作業をマージ</translation>
    </message>
    <message>
        <source>Revert a change to %1</source>
        <translation>%1 への変更を取り消し</translation>
    </message>
    <message>
        <source>Use own version of %1</source>
        <translation>%1 に自分の内容を使用</translation>
    </message>
    <message>
        <source>Take the file&apos;s changes to %1</source>
        <translation>%1 にファイルの変更を取り込み</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>%1 を切り取り</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 を貼り付け</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 をグループ化</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>%1 のグループを解除</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>%1 を整列</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>%1 を等間隔に配置</translation>
    </message>
    <message>
        <source>Make an array of %1</source>
        <translation>%1 の配列を作成</translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation>%1 を反転</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>%1 を接地</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 を非表示</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 を表示</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1 をロック</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 のロックを解除</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 を再読み込み</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 を置き換え</translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>%n 個のオブジェクト</numerusform>
        </translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>元に戻す操作がありません</translation>
    </message>
    <message>
        <source>that step is no longer the last one</source>
        <translation>そのステップはもう最後のステップではありません</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>やり直す操作がありません</translation>
    </message>
    <message>
        <source>that step is no longer the next one</source>
        <translation>そのステップはもう次のステップではありません</translation>
    </message>
    <message>
        <source>it is not an .mtl file</source>
        <translation>.mtl ファイルではありません</translation>
    </message>
    <message>
        <source>the materials in &quot;%1&quot; are left out: %2</source>
        <translation>「%1」のマテリアルは省かれました: %2</translation>
    </message>
    <message>
        <source>points and lines</source>
        <translation>点と線</translation>
    </message>
    <message>
        <source>a vertex index is out of range</source>
        <translation>頂点インデックスが範囲外です</translation>
    </message>
    <message>
        <source>skins</source>
        <translation>スキン</translation>
    </message>
    <message>
        <source>morph targets</source>
        <translation>モーフターゲット</translation>
    </message>
    <message>
        <source>its nodes are nested more than %1 deep</source>
        <translation>ノードの入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation>三角形がありません</translation>
    </message>
    <message>
        <source>it is cut off, or not what its extension says</source>
        <translation>途中で切れているか、拡張子と内容が一致しません</translation>
    </message>
    <message>
        <source>it is a URL, and Diorama fetches nothing</source>
        <translation>これは URL です。Diorama はダウンロードを行いません</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>ファイルが見つかりません</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>there is not enough memory to read it</source>
        <translation>読み込むためのメモリが足りません</translation>
    </message>
    <message>
        <source>it is damaged (%1)</source>
        <translation>破損しています (%1)</translation>
    </message>
    <message>
        <source>%1: Diorama reads only these kinds of file: %2</source>
        <translation>%1: Diorama が読み込めるファイルの種類は次のとおりです: %2</translation>
    </message>
    <message>
        <source>%1: Diorama writes only these kinds of file: %2</source>
        <translation>%1: Diorama が書き出せるファイルの種類は次のとおりです: %2</translation>
    </message>
    <message>
        <source>its indices are not unsigned whole numbers</source>
        <translation>インデックスが符号なし整数ではありません</translation>
    </message>
    <message>
        <source>glTF has no component type %1</source>
        <translation>glTF にコンポーネント型 %1 はありません</translation>
    </message>
    <message>
        <source>accessor %1 has the wrong type for its use</source>
        <translation>アクセサー %1 の型が用途に合いません</translation>
    </message>
    <message>
        <source>accessor %1 claims to have %2 elements</source>
        <translation>アクセサー %1 の要素数が %2 とされています</translation>
    </message>
    <message>
        <source>accessor %1 reaches past the end of its buffer view</source>
        <translation>アクセサー %1 がバッファービューの末尾を超えています</translation>
    </message>
    <message>
        <source>a sparse index of accessor %1 is out of range</source>
        <translation>アクセサー %1 のスパースインデックスが範囲外です</translation>
    </message>
    <message>
        <source>it is cut off</source>
        <translation>途中で切れています</translation>
    </message>
    <message>
        <source>it is glTF %1, and Diorama reads glTF 2</source>
        <translation>glTF %1 ですが、Diorama が読み込めるのは glTF 2 です</translation>
    </message>
    <message>
        <source>a node&apos;s extras are left out: %1</source>
        <translation>ノードの extras は省かれました: %1</translation>
    </message>
    <message>
        <source>a buffer must be a .bin file in the model&apos;s folder or below it</source>
        <translation>バッファーは、モデルのフォルダー以下にある .bin ファイルでなければなりません</translation>
    </message>
    <message>
        <source>it is 2 GiB or larger</source>
        <translation>サイズが 2 GiB 以上です</translation>
    </message>
    <message>
        <source>a buffer has no &quot;uri&quot;</source>
        <translation>バッファーに「uri」がありません</translation>
    </message>
    <message>
        <source>the buffer &quot;%1&quot;: %2</source>
        <translation>バッファー「%1」: %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>a mesh has no valid &quot;attributes&quot;</source>
        <translation>メッシュに有効な「attributes」がありません</translation>
    </message>
    <message>
        <source>buffer view %1 reaches past the end of its buffer</source>
        <translation>バッファービュー %1 がバッファーの末尾を超えています</translation>
    </message>
    <message>
        <source>the index %1 into &quot;%2&quot; is out of range</source>
        <translation>「%2」へのインデックス %1 が範囲外です</translation>
    </message>
    <message>
        <source>image %1</source>
        <translation>画像 %1</translation>
    </message>
    <message>
        <source>textures on a third set of coordinates</source>
        <translation>3 組目の座標を使うテクスチャ</translation>
    </message>
    <message numerus="yes">
        <source>the vertex index %1 is out of range: the mesh has %n vertices</source>
        <translation>
            <numerusform>頂点インデックス %1 が範囲外です: メッシュの頂点は %n 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>a mesh has fewer of %1 than of POSITION</source>
        <translation>メッシュの %1 が POSITION より少なくなっています</translation>
    </message>
    <message>
        <source>its Draco data is damaged</source>
        <translation>Draco データが破損しています</translation>
    </message>
    <message>
        <source>node %1 has two parents, or is part of a cycle</source>
        <translation>ノード %1 に親が 2 つあるか、循環しています</translation>
    </message>
    <message>
        <source>its nodes form a cycle: one lies under itself</source>
        <translation>ノードが循環しています: 自分自身の下にあるノードがあります</translation>
    </message>
    <message>
        <source>scenes other than the default one</source>
        <translation>既定以外のシーン</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>ファイルではありません</translation>
    </message>
    <message>
        <source>it has more than %1 million triangles</source>
        <translation>三角形が %1 × 100 万個を超えています</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot; is left out: %2</source>
        <translation>テクスチャ「%1」は省かれました: %2</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot;: %2</source>
        <translation>テクスチャ「%1」: %2</translation>
    </message>
    <message>
        <source>the node &quot;%1&quot;: %2</source>
        <translation>ノード「%1」: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is skewed in the file, and has the nearest shape without skew</source>
        <translation>「%1」はファイル内でせん断されているため、せん断のない最も近い形にしました</translation>
    </message>
    <message>
        <source>not kept: %1</source>
        <translation>取り込まれないもの: %1</translation>
    </message>
    <message>
        <source>the picture is cut off or damaged</source>
        <translation>画像が途中で切れているか、破損しています</translation>
    </message>
    <message>
        <source>a texture is left out: %1</source>
        <translation>テクスチャが省かれました: %1</translation>
    </message>
    <message>
        <source>the mesh of &quot;%1&quot; is left out: %2</source>
        <translation>「%1」のメッシュは省かれました: %2</translation>
    </message>
    <message>
        <source>lights and cameras are left out, as only GLB and glTF hold them</source>
        <translation>ライトとカメラは GLB と glTF にしか保存できないため、省かれました</translation>
    </message>
    <message>
        <source>Cannot write %1: there are no triangles to put in it</source>
        <translation>%1 を書き込めません: 書き出す三角形がありません</translation>
    </message>
    <message>
        <source>Cannot write %1: it would have more than %2 million triangles. GLB stores copies once</source>
        <translation>%1 を書き込めません: 三角形が %2 × 100 万個を超えます。GLB ならコピーは 1 回だけ保存されます</translation>
    </message>
    <message>
        <source>The relay at %1 was stopped.</source>
        <translation>%1 のリレーは停止されました。</translation>
    </message>
    <message>
        <source>The room on the relay at %1 is full.</source>
        <translation>%1 のリレーのルームは満員です。</translation>
    </message>
    <message>
        <source>The relay at %1 is full.</source>
        <translation>%1 のリレーは満員です。</translation>
    </message>
    <message>
        <source>The connection to the relay at %1 was lost.</source>
        <translation>%1 のリレーとの接続が切れました。</translation>
    </message>
    <message>
        <source>No relay is running at %1. Check the link, and that the host is sharing.</source>
        <translation>%1 ではリレーが動いていません。リンクと、ホストが共有中かどうかを確認してください。</translation>
    </message>
    <message>
        <source>Cannot find %1. Check the link and your network.</source>
        <translation>%1 が見つかりません。リンクとネットワークを確認してください。</translation>
    </message>
    <message>
        <source>Cannot make a secure connection to %1: %2</source>
        <translation>%1 に安全に接続できません: %2</translation>
    </message>
    <message>
        <source>%1 hung up. Check whether its links begin with ws:// or wss://.</source>
        <translation>%1 が接続を切りました。リンクが ws:// と wss:// のどちらで始まるか確認してください。</translation>
    </message>
    <message>
        <source>%1 answers, but not as a relay. Check the link&apos;s port and path.</source>
        <translation>%1 は応答しますが、リレーではありません。リンクのポートとパスを確認してください。</translation>
    </message>
    <message>
        <source>Cannot reach the relay at %1: %2</source>
        <translation>%1 のリレーに接続できません: %2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1 に PEM 形式の証明書がありません。</translation>
    </message>
    <message>
        <source>%1 holds no unencrypted PEM key of the certificate&apos;s kind.</source>
        <translation>%1 に、証明書の種類に合う暗号化されていない PEM 鍵がありません。</translation>
    </message>
    <message>
        <source>Port %1 is in use. Is a relay running already? If not, choose another port.</source>
        <translation>ポート %1 は使用中です。リレーがすでに動いていませんか？ そうでなければ別のポートを選んでください。</translation>
    </message>
    <message>
        <source>%1 is not an address of this machine.</source>
        <translation>%1 はこのコンピューターのアドレスではありません。</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2</source>
        <translation>ポート %1 で待ち受けできません: %2</translation>
    </message>
    <message>
        <source>A room&apos;s name can have at most %1 characters.</source>
        <translation>ルーム名は %1 文字までです。</translation>
    </message>
    <message>
        <source>A room&apos;s name cannot hold line breaks, tabs or other control characters.</source>
        <translation>ルーム名に改行やタブなどの制御文字は使えません。</translation>
    </message>
    <message>
        <source>A link begins with ws:// or wss://, as in %1</source>
        <translation>リンクは ws:// または wss:// で始まります。例: %1</translation>
    </message>
    <message>
        <source>The link&apos;s host or port is not valid. A link looks like %1</source>
        <translation>リンクのホストまたはポートが不正です。リンクの例: %1</translation>
    </message>
    <message>
        <source>A link cannot hold a user name or a question mark.</source>
        <translation>リンクにユーザー名や疑問符は含められません。</translation>
    </message>
    <message>
        <source>The secret after # is missing from the link.</source>
        <translation>リンクの # の後に合言葉がありません。</translation>
    </message>
    <message>
        <source>The link names no room. A link looks like %1</source>
        <translation>リンクにルーム名がありません。リンクの例: %1</translation>
    </message>
    <message>
        <source>The encryption library cannot start.</source>
        <translation>暗号化ライブラリを開始できません。</translation>
    </message>
    <message>
        <source>There is not enough memory to make the room&apos;s key.</source>
        <translation>ルームの鍵を作るためのメモリが足りません。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Try &quot;%1 --help&quot;.</source>
        <translation>「%1 --help」を試してください。</translation>
    </message>
    <message>
        <source>%1 is locked by another instance.</source>
        <translation>%1 は別のインスタンスがロックしています。</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>%1 をロックできません: %2</translation>
    </message>
    <message>
        <source>This user has no folder of their own. Check HOME and XDG_RUNTIME_DIR.</source>
        <translation>このユーザーには専用のフォルダーがありません。HOME と XDG_RUNTIME_DIR を確認してください。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2</source>
        <translation>フォルダー %1 を作成できません: %2</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: a file has that name.</source>
        <translation>フォルダー %1 を作成できません: 同じ名前のファイルがあります。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>メタリック</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗さ</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>発光</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Cone angle</source>
        <translation>照射角</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>ぼかし</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>視野角</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>ニア</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>ファー</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>地平線</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Sky light</source>
        <translation>空の光</translation>
    </message>
    <message>
        <source>Sun colour</source>
        <translation>太陽の色</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>日光</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>方位</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>影</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露出</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Orthographic height</source>
        <translation>平行投影の高さ</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>元のファイル</translation>
    </message>
    <message>
        <source>Part of the source</source>
        <translation>元のファイルの部品</translation>
    </message>
    <message>
        <source>Place in the source</source>
        <translation>元のファイルでの位置</translation>
    </message>
    <message>
        <source>Unit of the source</source>
        <translation>元のファイルの単位</translation>
    </message>
    <message>
        <source>Source has Z up</source>
        <translation>元のファイルは Z が上</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作成者</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Middle of the view</source>
        <translation>ビューの中心</translation>
    </message>
    <message>
        <source>Direction of the view</source>
        <translation>ビューの向き</translation>
    </message>
    <message>
        <source>Distance of the view</source>
        <translation>ビューの距離</translation>
    </message>
    <message>
        <source>Angle of the view</source>
        <translation>ビューの画角</translation>
    </message>
    <message>
        <source>Orthographic view</source>
        <translation>平行投影のビュー</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 から %2 までの数</translation>
    </message>
    <message>
        <source>three finite numbers</source>
        <translation>3 つの有限の数</translation>
    </message>
    <message>
        <source>a quaternion of length 1, not of zero length</source>
        <translation>長さが 0 ではなく 1 のクォータニオン</translation>
    </message>
    <message>
        <source>at most %1 characters</source>
        <translation>%1 文字以内のテキスト</translation>
    </message>
    <message>
        <source>the key of a node, or null</source>
        <translation>ノードのキーまたは null</translation>
    </message>
    <message>
        <source>a finite box whose &quot;min&quot; is not above its &quot;max&quot;</source>
        <translation>「min」が「max」を超えない有限のボックス</translation>
    </message>
    <message>
        <source>a node of kind &quot;%1&quot; has no &quot;%2&quot;</source>
        <translation>種類が「%1」のノードに「%2」はありません</translation>
    </message>
    <message>
        <source>another type</source>
        <translation>別の型</translation>
    </message>
    <message>
        <source>nodes are nested more than %1 deep</source>
        <translation>ノードの入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>the parent of &quot;%1&quot; (key %2) does not exist</source>
        <translation>「%1」(キー %2) の親が存在しません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be inside itself: its parents form a cycle</source>
        <translation>「%1」が自分自身の中に入ってしまいます: 親が循環しています</translation>
    </message>
    <message>
        <source>a scene holds at most %L1 nodes</source>
        <translation>シーンに置けるノードは %L1 個までです</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>円柱</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>円錐</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>トーラス</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Point light</source>
        <translation>ポイントライト</translation>
    </message>
    <message>
        <source>Spot light</source>
        <translation>スポットライト</translation>
    </message>
    <message>
        <source>Directional light</source>
        <translation>平行光源</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>a mesh&apos;s attributes differ in length</source>
        <translation>メッシュの属性の長さがそろっていません</translation>
    </message>
    <message>
        <source>a mesh&apos;s indices make no whole number of triangles</source>
        <translation>メッシュのインデックスの数が 3 の倍数ではありません</translation>
    </message>
    <message>
        <source>a vertex holds a number that is not finite</source>
        <translation>頂点に有限でない数があります</translation>
    </message>
    <message>
        <source>it is not a mesh that this version of Diorama can read</source>
        <translation>このバージョンの Diorama で読み込めるメッシュではありません</translation>
    </message>
    <message>
        <source>a mesh needs from 1 to %1 parts</source>
        <translation>メッシュの部品は 1 個から %1 個までです</translation>
    </message>
    <message>
        <source>a mesh is larger than %1 MiB</source>
        <translation>メッシュが %1 MiB を超えています</translation>
    </message>
    <message>
        <source>a material holds a number that is out of range</source>
        <translation>マテリアルに範囲外の数があります</translation>
    </message>
    <message>
        <source>the environment&apos;s key is %1</source>
        <translation>環境のキーは %1 です</translation>
    </message>
    <message>
        <source>a key is a whole number from 1 to %1</source>
        <translation>キーは 1 から %1 までの整数です</translation>
    </message>
    <message>
        <source>three numbers</source>
        <translation>3 つの数</translation>
    </message>
    <message>
        <source>four numbers</source>
        <translation>4 つの数</translation>
    </message>
    <message>
        <source>a colour such as &quot;#cc8844&quot;</source>
        <translation>「#cc8844」のような色</translation>
    </message>
    <message>
        <source>an asset&apos;s name of 48 hexadecimal digits, or null</source>
        <translation>48 桁の 16 進数のアセット名または null</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>「%1」: %2</translation>
    </message>
    <message>
        <source>there is no field &quot;%1&quot;</source>
        <translation>「%1」というフィールドはありません</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation>1 から %1 までの整数</translation>
    </message>
    <message>
        <source>there is no kind &quot;%1&quot;</source>
        <translation>「%1」という種類はありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>「%1」が 2 回指定されています</translation>
    </message>
    <message>
        <source>it is not a PNG or JPEG picture</source>
        <translation>PNG または JPEG の画像ではありません</translation>
    </message>
    <message>
        <source>the picture claims to be %1 × %2 pixels, and the limit is %3 × %4</source>
        <translation>画像は %1 × %2 ピクセルとされていますが、上限は %3 × %4 です</translation>
    </message>
    <message>
        <source>two properties are called &quot;%1&quot;</source>
        <translation>「%1」という名前のプロパティが 2 つあります</translation>
    </message>
    <message>
        <source>properties can take up to %1 KiB, nested up to %2 deep</source>
        <translation>プロパティは %1 KiB まで、入れ子は %2 段までです</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>the model&apos;s own</source>
        <translation>モデルのまま</translation>
    </message>
    <message>
        <source>%1: cannot start %2: %3</source>
        <translation>%1: %2 を起動できません: %3</translation>
    </message>
    <message>
        <source>%1: it took too long, and may be damaged</source>
        <translation>%1: 時間がかかりすぎました。破損している可能性があります</translation>
    </message>
    <message>
        <source>%1: cancelled</source>
        <translation>%1: キャンセルされました</translation>
    </message>
    <message>
        <source>%1: its converter crashed, or ran out of memory</source>
        <translation>%1: 変換プログラムがクラッシュしたか、メモリが不足しました</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>一時フォルダーを作成できません: %1</translation>
    </message>
    <message>
        <source>%1: there is nothing in it to import</source>
        <translation>%1: インポートできるものがありません</translation>
    </message>
    <message>
        <source>This room already has %1 members, which is as many as it can hold. You are editing alone until someone leaves.</source>
        <translation>このルームのメンバーはすでに上限の %1 人です。誰かが退出するまで、ひとりでの編集になります。</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
    <message>
        <source>Someone in this room is sending messages that this version of Diorama cannot read. They probably use another version, and will not see your work, nor you theirs.</source>
        <translation>このルームの誰かが、このバージョンの Diorama では読めないメッセージを送っています。おそらく別のバージョンを使っており、互いの作業は見えません。</translation>
    </message>
    <message>
        <source>Your scene had come to differ from the room&apos;s, which is a bug in Diorama. It has been mended by joining again.</source>
        <translation>シーンがルームのものと食い違っていました。これは Diorama の不具合です。参加し直して修復しました。</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>レポートは %1 にあります。</translation>
    </message>
    <message>
        <source>it is too large to send</source>
        <translation>大きすぎて送信できません</translation>
    </message>
    <message>
        <source>%1 lacks the asset %2</source>
        <translation>%1 にアセット %2 がありません</translation>
    </message>
    <message>
        <source>%1 is damaged, or has been edited</source>
        <translation>%1 は破損しているか、編集されています</translation>
    </message>
    <message>
        <source>There is no folder to keep assets in. Check HOME and XDG_DATA_HOME.</source>
        <translation>アセットを保管するフォルダーがありません。HOME と XDG_DATA_HOME を確認してください。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 を書き込めません: %2</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>サイズが %1 MiB を超えています</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 を削除できません: %2</translation>
    </message>
    <message>
        <source>The end of this room&apos;s journal was damaged, so the last Edits in it are lost. All before them has been restored.</source>
        <translation>このルームのジャーナルの末尾が破損していたため、最後のいくつかの編集は失われました。それより前はすべて復元されています。</translation>
    </message>
    <message>
        <source>The journal %1 is from a newer version of Diorama, and has been left as it is.</source>
        <translation>ジャーナル %1 は新しいバージョンの Diorama のものなので、そのままにしてあります。</translation>
    </message>
    <message>
        <source>A journal of this room is damaged and cannot be restored. It has been kept as %1.</source>
        <translation>このルームのジャーナルが破損しており、復元できません。%1 として保管しました。</translation>
    </message>
    <message>
        <source>&quot;unit&quot; needs m, cm, mm, in, ft, or a length in metres</source>
        <translation>「unit」には m、cm、mm、in、ft、またはメートル単位の長さが必要です</translation>
    </message>
    <message>
        <source>&quot;up&quot; needs y or z</source>
        <translation>「up」には y または z が必要です</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 個</translation>
    </message>
    <message>
        <source>this is not a Diorama scene</source>
        <translation>Diorama のシーンではありません</translation>
    </message>
    <message>
        <source>it was saved by a newer version of Diorama (format %1; this one reads up to %2). Update Diorama to open it</source>
        <translation>新しいバージョンの Diorama で保存されています (形式 %1。このバージョンが読めるのは %2 まで)。開くには Diorama を更新してください</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2 行目: %3</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>配列</translation>
    </message>
    <message>
        <source>Repeats the selection in a row or a grid.</source>
        <translation>選択したものを一列または格子状に並べます。</translation>
    </message>
    <message>
        <source>Along X</source>
        <translation>X 方向</translation>
    </message>
    <message>
        <source>Along Y (up)</source>
        <translation>Y 方向 (上)</translation>
    </message>
    <message>
        <source>Along Z</source>
        <translation>Z 方向</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source> m apart</source>
        <translation> m 間隔</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Make Array</source>
        <translation>配列を作成</translation>
    </message>
    <message>
        <source>Snap Steps</source>
        <translation>スナップの刻み</translation>
    </message>
    <message>
        <source>Drags go by these steps while snapping is on, or while Ctrl is held.</source>
        <translation>スナップがオンの間、または Ctrl を押している間、ドラッグはこの刻みで動きます。</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>&amp;Move and nudge</source>
        <translation>移動と微調整(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>回転(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>拡大縮小(&amp;S)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>the result is too large, or no number</source>
        <translation>結果が大きすぎるか、数ではありません</translation>
    </message>
    <message>
        <source>a bracket is not closed</source>
        <translation>かっこが閉じていません</translation>
    </message>
    <message>
        <source>write either %1 or %2</source>
        <translation>%1 か %2 のどちらかで入力してください</translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation>0 で割っています</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>数が足りません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong there</source>
        <translation>そこに「%1」は置けません</translation>
    </message>
    <message>
        <source>A sum has at most %1 characters.</source>
        <translation>式は %1 文字までです。</translation>
    </message>
    <message>
        <source>Cannot work out &quot;%1&quot;: %2.</source>
        <translation>「%1」を計算できません: %2。</translation>
    </message>
    <message>
        <source>Shift: add to the selection · Ctrl: take away from it · Esc: cancel</source>
        <translation>Shift: 選択に追加 · Ctrl: 選択から除外 · Esc: キャンセル</translation>
    </message>
    <message>
        <source>What you were dragging has been removed from the scene.</source>
        <translation>ドラッグしていたものがシーンから削除されました。</translation>
    </message>
    <message>
        <source>X Y Z: axis · Type a distance · Ctrl: snap · Shift: onto surfaces · V: onto a vertex · Esc: cancel</source>
        <translation>X Y Z: 軸 · 距離を入力 · Ctrl: スナップ · Shift: 面の上へ · V: 頂点へ · Esc: キャンセル</translation>
    </message>
    <message>
        <source>X Y Z: axis · Type an angle · Ctrl: snap · Esc: cancel</source>
        <translation>X Y Z: 軸 · 角度を入力 · Ctrl: スナップ · Esc: キャンセル</translation>
    </message>
    <message>
        <source>X Y Z: axis · Type a factor · Ctrl: snap · Esc: cancel</source>
        <translation>X Y Z: 軸 · 倍率を入力 · Ctrl: スナップ · Esc: キャンセル</translation>
    </message>
    <message>
        <source>W A S D: fly · Q E: down, up · Shift: faster · Wheel: speed · Esc: back</source>
        <translation>W A S D: 飛行 · Q E: 下、上 · Shift: 加速 · ホイール: 速度 · Esc: 戻る</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>平行投影</translation>
    </message>
    <message>
        <source>Right View</source>
        <translation>右側面</translation>
    </message>
    <message>
        <source>Top View</source>
        <translation>上面</translation>
    </message>
    <message>
        <source>Front View</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Left View</source>
        <translation>左側面</translation>
    </message>
    <message>
        <source>Bottom View</source>
        <translation>下面</translation>
    </message>
    <message>
        <source>Back View</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Looking through %1</source>
        <translation>%1 の視点</translation>
    </message>
    <message>
        <source>Isolated: I shows everything again</source>
        <translation>単独表示中: I ですべて表示</translation>
    </message>
    <message>
        <source>Drag a vertex of the selection onto a vertex of something else</source>
        <translation>選択したものの頂点を、ほかのものの頂点へドラッグ</translation>
    </message>
    <message>
        <source>Click or drag: select · Middle button or Alt-drag: orbit, with Shift: pan · Wheel: zoom · Right button and W A S D: fly</source>
        <translation>クリックかドラッグ: 選択 · 中ボタンか Alt+ドラッグ: 周回、Shift でパン · ホイール: ズーム · 右ボタンと W A S D: 飛行</translation>
    </message>
    <message>
        <source>This is locked, so it cannot be dragged. Unlock it in the outliner.</source>
        <translation>ロックされているためドラッグできません。アウトライナーでロックを解除してください。</translation>
    </message>
    <message>
        <source>Drag a handle or the object: move · Alt-drag a handle: copy · Ctrl: snap · V: by a vertex · T: turn 90° · F: frame</source>
        <translation>ハンドルか本体をドラッグ: 移動 · Alt+ドラッグ: コピー · Ctrl: スナップ · V: 頂点で · T: 90° 回転 · F: フォーカス</translation>
    </message>
    <message>
        <source>Drag a ring: turn · Ctrl: snap · T: turn 90° · O: each about its own origin</source>
        <translation>リングをドラッグ: 回転 · Ctrl: スナップ · T: 90° 回転 · O: それぞれの原点を中心に</translation>
    </message>
    <message>
        <source>Drag a handle: stretch · Drag the middle: scale evenly · Ctrl: snap · O: each about its own origin</source>
        <translation>ハンドルをドラッグ: 伸縮 · 中央をドラッグ: 均等に拡大縮小 · Ctrl: スナップ · O: それぞれの原点を中心に</translation>
    </message>
    <message>
        <source>Shift-click: add or remove · Double-click: go inside a group · W: move tool · F: frame</source>
        <translation>Shift+クリック: 追加と除外 · ダブルクリック: グループに入る · W: 移動ツール · F: フォーカス</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Middle button or Alt-drag: orbit · with Shift: pan · with Ctrl: zoom · Esc: back</source>
        <translation>中ボタンか Alt+ドラッグ: 周回 · Shift: パン · Ctrl: ズーム · Esc: 戻る</translation>
    </message>
    <message>
        <source>Waiting for models and textures</source>
        <translation>モデルとテクスチャを待っています</translation>
    </message>
    <message>
        <source>Still on their way from the others: %1.</source>
        <translation>ほかのメンバーから受信中: %1。</translation>
    </message>
    <message>
        <source>GLB: one file, for Blender, Godot and the web (*.glb)</source>
        <translation>GLB: 1 つのファイル。Blender、Godot、Web 向け (*.glb)</translation>
    </message>
    <message>
        <source>glTF: text, with a .bin file beside it (*.gltf)</source>
        <translation>glTF: テキストと .bin ファイル (*.gltf)</translation>
    </message>
    <message>
        <source>OBJ: triangles and colours (*.obj)</source>
        <translation>OBJ: 三角形と色 (*.obj)</translation>
    </message>
    <message>
        <source>STL: triangles alone (*.stl)</source>
        <translation>STL: 三角形のみ (*.stl)</translation>
    </message>
    <message>
        <source>Diorama does not export that format</source>
        <translation>Diorama はその形式にエクスポートできません</translation>
    </message>
    <message>
        <source>What was exported to %1 is no longer in the scene.</source>
        <translation>%1 にエクスポートしたものは、もうシーンにありません。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>The scene was not exported</source>
        <translation>シーンをエクスポートできませんでした</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 をエクスポート中</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>%1 はどこにありますか？</translation>
    </message>
    <message>
        <source>It was imported from %1, and is not there now.</source>
        <translation>%1 からインポートされましたが、今はそこにありません。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>場所を指定…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 の場所を指定</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Only imported models can be reloaded.</source>
        <translation>再読み込みできるのはインポートしたモデルだけです。</translation>
    </message>
    <message>
        <source>Every copy is up to date.</source>
        <translation>すべてのコピーが最新です。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s)</source>
        <translation>
            <numerusform>%n 個のファイルを読み込み中</numerusform>
        </translation>
    </message>
    <message>
        <source>The model could not be read</source>
        <translation>モデルを読み込めませんでした</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>%n 個のファイルを読み込めませんでした</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>%1 wide, %2 tall, %3 deep</source>
        <translation>幅 %1、高さ %2、奥行き %3</translation>
    </message>
    <message>
        <source>Import %1 and %2 more</source>
        <translation>%1 ほか %2 個をインポート</translation>
    </message>
    <message>
        <source>%1 files do not say what their unit is, or which way is up.</source>
        <translation>%1 ファイルには、単位や上方向の情報がありません。</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>フィート</translation>
    </message>
    <message>
        <source>Y, as in most games</source>
        <translation>Y (多くのゲーム)</translation>
    </message>
    <message>
        <source>Z, as in CAD and 3D printing</source>
        <translation>Z (CAD や 3D プリント)</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>単位(&amp;U)</translation>
    </message>
    <message>
        <source>U&amp;p</source>
        <translation>上方向(&amp;P)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>it is not a picture, or it is damaged</source>
        <translation>画像ではないか、破損しています</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>画像を読み込み中</translation>
    </message>
    <message>
        <source>The picture could not be used</source>
        <translation>画像を使用できませんでした</translation>
    </message>
    <message>
        <source>Show All %1</source>
        <translation>%1 件すべて表示</translation>
    </message>
    <message>
        <source>What was left out</source>
        <translation>省かれたもの</translation>
    </message>
    <message>
        <source>Drawing needs OpenGL 3.3, which this display does not offer. Update the graphics driver, or install Mesa&apos;s software renderer (on Debian: libgl1-mesa-dri and libglx-mesa0).</source>
        <translation>描画には OpenGL 3.3 が必要ですが、このディスプレイでは使えません。グラフィックスドライバーを更新するか、Mesa のソフトウェアレンダラー (Debian では libgl1-mesa-dri と libglx-mesa0) をインストールしてください。</translation>
    </message>
    <message>
        <source>A picture&apos;s sides must be from 1 to %1 pixels, not %2 by %3.</source>
        <translation>画像の各辺は 1 から %1 ピクセルまでです。%2 × %3 にはできません。</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size.</source>
        <translation>そのサイズの画像を作るためのメモリが足りません。</translation>
    </message>
    <message>
        <source>The graphics driver did not return the picture.</source>
        <translation>グラフィックスドライバーから画像が返されませんでした。</translation>
    </message>
    <message>
        <source>That camera is no longer in the scene.</source>
        <translation>そのカメラはもうシーンにありません。</translation>
    </message>
    <message>
        <source>No new window could be opened</source>
        <translation>新しいウィンドウを開けませんでした</translation>
    </message>
    <message>
        <source>Save a Picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>画像 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>The picture was not saved</source>
        <translation>画像を保存できませんでした</translation>
    </message>
    <message>
        <source>Give the room a name. Its link is made for you.</source>
        <translation>ルームに名前を付けてください。リンクは自動で作られます。</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>プライベート</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>オフライン</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>%1 を待っています</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>参加中…</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>このコンピューター</translation>
    </message>
    <message>
        <source>Hosting</source>
        <translation>ホスト中</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続済み</translation>
    </message>
    <message>
        <source>Only your own windows are in this room.</source>
        <translation>このルームにいるのは自分のウィンドウだけです。</translation>
    </message>
    <message>
        <source>Not encrypted end to end</source>
        <translation>エンドツーエンド暗号化なし</translation>
    </message>
    <message>
        <source>Encrypted end to end</source>
        <translation>エンドツーエンド暗号化あり</translation>
    </message>
    <message>
        <source>Open to your windows on this computer</source>
        <translation>このコンピューター上の自分のウィンドウから参加できます</translation>
    </message>
    <message>
        <source>Checked equal: everyone has the same scene</source>
        <translation>確認済み: 全員が同じシーンを持っています</translation>
    </message>
    <message>
        <source>Checking that everyone has the same scene…</source>
        <translation>全員が同じシーンを持っているか確認中…</translation>
    </message>
    <message>
        <source>Cannot write %1: end its name with .png or .jpg</source>
        <translation>%1 を書き込めません: 名前の末尾を .png か .jpg にしてください</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>サンプルを開く</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save a Picture…</source>
        <translation>画像を保存…</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>ウィンドウを閉じる</translation>
    </message>
    <message>
        <source>The link is copied. Anyone who has it can edit the scene.</source>
        <translation>リンクをコピーしました。リンクを知っている人は誰でもシーンを編集できます。</translation>
    </message>
    <message>
        <source>The room&apos;s name is copied. It works on this computer; to reach others, host a room.</source>
        <translation>ルーム名をコピーしました。このコンピューターで使えます。ほかのコンピューターとつなぐには、ルームをホストしてください。</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>ルームに参加…</translation>
    </message>
    <message>
        <source>Host a Room…</source>
        <translation>ルームをホスト…</translation>
    </message>
    <message>
        <source>Share This Scene…</source>
        <translation>このシーンを共有…</translation>
    </message>
    <message>
        <source>Copy the Link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>再接続</translation>
    </message>
    <message>
        <source>Leave with a Copy</source>
        <translation>コピーを持って退出</translation>
    </message>
    <message>
        <source>Stored Rooms…</source>
        <translation>保管済みのルーム…</translation>
    </message>
    <message>
        <source>Array…</source>
        <translation>配列…</translation>
    </message>
    <message>
        <source>Snap Steps…</source>
        <translation>スナップの刻み…</translation>
    </message>
    <message>
        <source>Add Menu at the Pointer</source>
        <translation>ポインターの位置に追加メニュー</translation>
    </message>
    <message>
        <source>Find a Command…</source>
        <translation>コマンドを検索…</translation>
    </message>
    <message>
        <source>New Window</source>
        <translation>新しいウィンドウ</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Dark Theme</source>
        <translation>ダークテーマ</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>ライトテーマ</translation>
    </message>
    <message>
        <source>About Diorama</source>
        <translation>Diorama について</translation>
    </message>
    <message>
        <source>Turn 90° Clockwise</source>
        <translation>時計回りに 90° 回転</translation>
    </message>
    <message>
        <source>Turn 90° Anticlockwise</source>
        <translation>反時計回りに 90° 回転</translation>
    </message>
    <message>
        <source>Drop to Floor</source>
        <translation>床に接地</translation>
    </message>
    <message>
        <source>Align %1 Minimum</source>
        <translation>%1 の最小に整列</translation>
    </message>
    <message>
        <source>Align %1 Centre</source>
        <translation>%1 の中央に整列</translation>
    </message>
    <message>
        <source>Align %1 Maximum</source>
        <translation>%1 の最大に整列</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Distribute Along %1</source>
        <translation>%1 方向に等間隔配置</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>等間隔配置</translation>
    </message>
    <message>
        <source>Mirror Along %1</source>
        <translation>%1 方向に反転</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Repeat Last Action</source>
        <translation>直前の操作を繰り返す</translation>
    </message>
    <message>
        <source>An array can add at most %L1 objects.</source>
        <translation>配列で追加できるオブジェクトは %L1 個までです。</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>Only objects copied in Diorama can be pasted. %1</source>
        <translation>貼り付けられるのは Diorama でコピーしたオブジェクトだけです。%1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>スタジオ</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>昼</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>夕焼け</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>This takes back “%1” by %2, for everyone in the room.</source>
        <translation>%2 の「%1」を、ルームの全員に対して取り消します。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Undo %1 (%2)</source>
        <translation>元に戻す: %1 (%2)</translation>
    </message>
    <message>
        <source>Redo %1 (%2)</source>
        <translation>やり直す: %1 (%2)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Others have since changed all that your steps did.</source>
        <translation>あなたのステップの内容は、その後すべてほかの人が変更しています。</translation>
    </message>
    <message>
        <source>None of your steps is left to undo.</source>
        <translation>元に戻せる自分のステップは残っていません。</translation>
    </message>
    <message>
        <source>Undid “%1”. Others have since changed what “%2” did.</source>
        <translation>「%1」を元に戻しました。「%2」の内容は、その後ほかの人が変更しています。</translation>
    </message>
    <message numerus="yes">
        <source>This takes back %n step(s) by %1, for everyone in the room.</source>
        <translation>
            <numerusform>%1 の %n 個のステップを、ルームの全員に対して取り消します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Nothing is left of that step to revert.</source>
        <translation>そのステップには、取り消せるものが残っていません。</translation>
    </message>
    <message>
        <source>Undo Mine</source>
        <translation>自分の操作を戻す</translation>
    </message>
    <message>
        <source>Undo Anyone&apos;s Last Step</source>
        <translation>全員の最後のステップを元に戻す</translation>
    </message>
    <message>
        <source>%1 undid your step “%2”.</source>
        <translation>%1 があなたのステップ「%2」を元に戻しました。</translation>
    </message>
    <message numerus="yes">
        <source>%1 undid %n of your steps.</source>
        <translation>
            <numerusform>%1 があなたのステップを %n 個元に戻しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 reverted your step “%2”.</source>
        <translation>%1 があなたのステップ「%2」を取り消しました。</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>何も変更されませんでした: %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) changed shape: keeping it would take shear, because a parent is stretched unevenly or flattened.</source>
        <translation>
            <numerusform>%n 個のオブジェクトの形が変わりました。親が不均等に伸縮されているか平らなため、形を保つにはせん断が必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>左へずらす</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>右へずらす</translation>
    </message>
    <message>
        <source>Nudge Away</source>
        <translation>奥へずらす</translation>
    </message>
    <message>
        <source>Nudge Closer</source>
        <translation>手前へずらす</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>上へずらす</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>下へずらす</translation>
    </message>
    <message>
        <source>%1 a Little</source>
        <translation>%1 (少し)</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>ずらす</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>選択を反転</translation>
    </message>
    <message>
        <source>Select Same Kind</source>
        <translation>同じ種類を選択</translation>
    </message>
    <message>
        <source>Select Parent</source>
        <translation>親を選択</translation>
    </message>
    <message>
        <source>Select Children</source>
        <translation>子を選択</translation>
    </message>
    <message>
        <source>Select Tool</source>
        <translation>選択ツール</translation>
    </message>
    <message>
        <source>Move Tool</source>
        <translation>移動ツール</translation>
    </message>
    <message>
        <source>Rotate Tool</source>
        <translation>回転ツール</translation>
    </message>
    <message>
        <source>Scale Tool</source>
        <translation>拡大縮小ツール</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>ライティングあり</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>ライティングなし</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>ワイヤーフレーム</translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translation>ローカル軸</translation>
    </message>
    <message>
        <source>Each About Its Own Origin</source>
        <translation>それぞれの原点を中心に</translation>
    </message>
    <message>
        <source>Snap to Steps</source>
        <translation>刻みにスナップ</translation>
    </message>
    <message>
        <source>Snap to Surfaces</source>
        <translation>面にスナップ</translation>
    </message>
    <message>
        <source>Use Blender&apos;s Keys</source>
        <translation>Blender のキー操作を使う</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Light and Camera Markers</source>
        <translation>ライトとカメラのマーカー</translation>
    </message>
    <message>
        <source>Undo Takes Back Only My Steps</source>
        <translation>自分のステップだけを元に戻す</translation>
    </message>
    <message>
        <source>No group is selected.</source>
        <translation>グループが選択されていません。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>グループ解除</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Unlock All</source>
        <translation>すべてロック解除</translation>
    </message>
    <message>
        <source>The scene has no camera. “Set Camera from View” adds one.</source>
        <translation>シーンにカメラがありません。「ビューからカメラを設定」で追加できます。</translation>
    </message>
    <message>
        <source>Straight Views</source>
        <translation>軸方向のビュー</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>選択したものにフォーカス</translation>
    </message>
    <message>
        <source>Frame Everything</source>
        <translation>全体にフォーカス</translation>
    </message>
    <message>
        <source>Isolate Selection</source>
        <translation>選択したものを単独表示</translation>
    </message>
    <message>
        <source>Look Through Camera</source>
        <translation>カメラの視点で見る</translation>
    </message>
    <message>
        <source>Set Camera from View</source>
        <translation>ビューからカメラを設定</translation>
    </message>
    <message>
        <source>Converts a model or a scene.
Reads %1. Writes %2.</source>
        <translation>モデルやシーンを変換します。
読み込み: %1。書き出し: %2。</translation>
    </message>
    <message>
        <source>Print progress and warnings as JSON lines.</source>
        <translation>進行状況と警告を JSON の行として出力します。</translation>
    </message>
    <message>
        <source>%1: is now at the top level, since ours deleted its parent</source>
        <translation>%1: ours で親が削除されたため、最上位に置かれました</translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation>%1 についての注意: %2</translation>
    </message>
    <message>
        <source>Conflict in %1: %2</source>
        <translation>%1 の競合: %2</translation>
    </message>
    <message>
        <source>%1 has ours where they conflict, and all other changes of both.</source>
        <translation>%1 には、競合した箇所は ours の内容が、それ以外は両方の変更がすべて入っています。</translation>
    </message>
    <message>
        <source>Says what changed between two scenes. Exits 0 if nothing did, and 1 if something did.</source>
        <translation>2 つのシーンの違いを表示します。違いがなければ 0、あれば 1 で終了します。</translation>
    </message>
    <message>
        <source>The earlier and the later .diorama file.</source>
        <translation>変更前と変更後の .diorama ファイル。</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 には %2 が必要です。</translation>
    </message>
    <message>
        <source>Merges into OURS what changed from BASE to THEIRS, as a merge driver for git. Where they conflict it keeps OURS, says so, and exits 1.</source>
        <translation>git のマージドライバーとして、BASE から THEIRS への変更を OURS にマージします。競合した箇所は OURS を残してその旨を表示し、1 で終了します。</translation>
    </message>
    <message>
        <source>Three versions of a scene.</source>
        <translation>シーンの 3 つのバージョン。</translation>
    </message>
    <message>
        <source>Where git will put the result.</source>
        <translation>git が結果を置く場所。</translation>
    </message>
    <message>
        <source>no</source>
        <comment>capitals</comment>
        <extracomment>Translate as &quot;yes&quot; if a noun keeps its capital in the middle of a sentence, and as &quot;no&quot; if not.</extracomment>
        <translation>yes</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>最上位</translation>
    </message>
    <message>
        <source>%1: added (%2)</source>
        <translation>%1: 追加 (%2)</translation>
    </message>
    <message>
        <source>%1: deleted (%2)</source>
        <translation>%1: 削除 (%2)</translation>
    </message>
    <message>
        <source>%1: %2 %3 → %4</source>
        <translation>%1: %2 %3 → %4</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>%1: both moved it, and it is under different parents</source>
        <translation>%1: 両方で移動され、親が異なります</translation>
    </message>
    <message>
        <source>%1: %2 is %3 in ours, and %4 in theirs</source>
        <translation>%1: %2は ours では %3、theirs では %4 です</translation>
    </message>
    <message>
        <source>%1: theirs puts it in %2, which is gone or is inside it</source>
        <translation>%1: theirs では %2 の中にありますが、それは存在しないか、その内側にあります</translation>
    </message>
    <message>
        <source>%1: deleted in theirs, and ours changed it or what is in it</source>
        <translation>%1: theirs で削除されましたが、ours でそれ自体か中身が変更されています</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (%2 内)</translation>
    </message>
    <message>
        <source>Nodes:       %L1</source>
        <translation>ノード:         %L1</translation>
    </message>
    <message>
        <source>Mesh nodes:  %L1</source>
        <translation>メッシュノード: %L1</translation>
    </message>
    <message>
        <source>Triangles:   %L1</source>
        <translation>三角形:         %L1</translation>
    </message>
    <message>
        <source>Lights:      %L1</source>
        <translation>ライト:         %L1</translation>
    </message>
    <message>
        <source>Cameras:     %L1</source>
        <translation>カメラ:         %L1</translation>
    </message>
    <message>
        <source>Bounds:      (%1) to (%2)</source>
        <translation>範囲:           (%1) から (%2)</translation>
    </message>
    <message>
        <source>Digest:      %1</source>
        <translation>ダイジェスト:   %1</translation>
    </message>
    <message>
        <source>Counts what a model or a scene holds, and measures it.</source>
        <translation>モデルやシーンの内容を数え、大きさを測ります。</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>JSON オブジェクトを 1 つ出力します。</translation>
    </message>
    <message>
        <source>join a room with no window, driven by JSON lines</source>
        <translation>ウィンドウなしでルームに参加し、JSON の行で操作します</translation>
    </message>
    <message>
        <source>convert a model or a scene to another format</source>
        <translation>モデルやシーンを別の形式に変換します</translation>
    </message>
    <message>
        <source>count what a model or a scene holds</source>
        <translation>モデルやシーンの内容を数えます</translation>
    </message>
    <message>
        <source>say what changed between two scenes</source>
        <translation>2 つのシーンの違いを表示します</translation>
    </message>
    <message>
        <source>merge two versions of a scene, as a driver for git</source>
        <translation>git のドライバーとして、シーンの 2 つのバージョンをマージします</translation>
    </message>
    <message>
        <source>Works with Diorama&apos;s rooms and files, and needs no display.</source>
        <translation>Diorama のルームとファイルを扱います。ディスプレイは不要です。</translation>
    </message>
    <message>
        <source>One of the above. Each has a --help of its own.</source>
        <translation>上記のいずれか。それぞれに --help があります。</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>コマンドを指定してください。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>Where a .diorama file&apos;s meshes and textures are, in place of NAME.assets.</source>
        <translation>.diorama ファイルのメッシュとテクスチャの場所 (NAME.assets の代わり)。</translation>
    </message>
    <message>
        <source>The extension gives the format.</source>
        <translation>形式は拡張子で決まります。</translation>
    </message>
    <message>
        <source>%1: it is damaged in a way that crashed its parser</source>
        <translation>%1: 破損しているため、パーサーがクラッシュしました</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告: %1: %2</translation>
    </message>
    <message>
        <source>Joins a room with no window. Reads a JSON object from each line of input, such as
  {&quot;edit&quot;: &quot;add&quot;, &quot;kind&quot;: &quot;box&quot;}
  {&quot;ask&quot;: &quot;scene&quot;}
and prints events in the same way.</source>
        <translation>ウィンドウなしでルームに参加します。入力の各行から次のような JSON オブジェクトを読み込み、
  {&quot;edit&quot;: &quot;add&quot;, &quot;kind&quot;: &quot;box&quot;}
  {&quot;ask&quot;: &quot;scene&quot;}
同じ形式でイベントを出力します。</translation>
    </message>
    <message>
        <source>What the others see this peer as.</source>
        <translation>ほかの人に表示されるこのピアの名前。</translation>
    </message>
    <message>
        <source>A scene for the room to start from, if it has none.</source>
        <translation>ルームにシーンがない場合に、最初に使うシーン。</translation>
    </message>
    <message>
        <source>Stay in the room after the input ends.</source>
        <translation>入力が終わった後もルームに残ります。</translation>
    </message>
    <message>
        <source>Name one room.</source>
        <translation>ルームを 1 つ指定してください。</translation>
    </message>
    <message>
        <source>there is no node %1</source>
        <translation>ノード %1 はありません</translation>
    </message>
    <message>
        <source>there is no question &quot;%1&quot;</source>
        <translation>「%1」という問い合わせはありません</translation>
    </message>
    <message>
        <source>A 3D scene editor in which several people edit one scene at once.</source>
        <translation>複数の人が 1 つのシーンを同時に編集できる 3D シーンエディターです。</translation>
    </message>
    <message>
        <source>A scene, or a model for a new one. With a room, it is used only if that is empty.</source>
        <translation>シーン、または新しいシーンにするモデル。ルームを指定した場合は、ルームが空のときだけ使われます。</translation>
    </message>
    <message>
        <source>Enter a room: a name on this computer, or a link.</source>
        <translation>ルームに入ります: このコンピューター上の名前、またはリンク。</translation>
    </message>
    <message>
        <source>Your name, as the others see it.</source>
        <translation>ほかの人に表示されるあなたの名前。</translation>
    </message>
    <message>
        <source>Draw the whole of FILE into a picture, and exit.</source>
        <translation>FILE の全体を画像に描画して終了します。</translation>
    </message>
    <message>
        <source>Give one file at most.</source>
        <translation>指定できるファイルは 1 つまでです。</translation>
    </message>
    <message>
        <source>--screenshot needs a FILE and a name for the picture, and takes no room.</source>
        <translation>--screenshot には FILE と画像の名前が必要で、ルームは指定できません。</translation>
    </message>
    <message>
        <source>There is no display to draw on. Without a screen, run it under xvfb-run.</source>
        <translation>描画先のディスプレイがありません。画面がない場合は xvfb-run で実行してください。</translation>
    </message>
    <message>
        <source>--%1 needs a number from %2 to %3.</source>
        <translation>--%1 には %2 から %3 までの数が必要です。</translation>
    </message>
    <message>
        <source>Passes messages between the members of Diorama rooms. It reads none and stores nothing.</source>
        <translation>Diorama のルームのメンバー間でメッセージを中継します。内容は読まず、何も保存しません。</translation>
    </message>
    <message>
        <source>The port; 0 takes any free one. Default: %1.</source>
        <translation>ポート。0 なら空いているものを使います。既定: %1。</translation>
    </message>
    <message>
        <source>0.0.0.0 or :: lets other machines in. Default: %1.</source>
        <translation>0.0.0.0 または :: でほかのコンピューターから接続できます。既定: %1。</translation>
    </message>
    <message>
        <source>Serve wss:// with this PEM certificate chain.</source>
        <translation>この PEM 証明書チェーンで wss:// を提供します。</translation>
    </message>
    <message>
        <source>The certificate&apos;s PEM private key.</source>
        <translation>証明書の PEM 秘密鍵。</translation>
    </message>
    <message>
        <source>Sockets in all rooms together. Default: %1.</source>
        <translation>全ルーム合計のソケット数。既定: %1。</translation>
    </message>
    <message>
        <source>Sockets in one room. Default: %1.</source>
        <translation>1 つのルームのソケット数。既定: %1。</translation>
    </message>
    <message>
        <source>Memory for messages on their way. Default: %1.</source>
        <translation>中継中のメッセージに使うメモリ。既定: %1。</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>予期しない引数「%1」があります。</translation>
    </message>
    <message>
        <source>--listen needs an IP address, such as 0.0.0.0.</source>
        <translation>--listen には 0.0.0.0 のような IP アドレスが必要です。</translation>
    </message>
    <message>
        <source>--cert and --key go together, and each needs a file.</source>
        <translation>--cert と --key は一緒に使い、それぞれにファイルが必要です。</translation>
    </message>
    <message>
        <source>assets are missing for %1</source>
        <translation>%1 のアセットが見つかりません</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>Cannot listen at %1: %2</source>
        <translation>%1 で待ち受けできません: %2</translation>
    </message>
    <message>
        <source>The library needs Qt&apos;s SQLite driver (libqt6sql6-sqlite).</source>
        <translation>ライブラリには Qt の SQLite ドライバー (libqt6sql6-sqlite) が必要です。</translation>
    </message>
    <message>
        <source>Cannot use the library&apos;s index, %1: %2</source>
        <translation>ライブラリのインデックス %1 を使用できません: %2</translation>
    </message>
    <message>
        <source>%1 is not a folder that can be read.</source>
        <translation>%1 は読み込めるフォルダーではありません。</translation>
    </message>
    <message>
        <source>The library has %1 folders, which is the most. Add a folder that holds several of them in their place.</source>
        <translation>ライブラリのフォルダーは上限の %1 個です。代わりに、それらをまとめて含むフォルダーを追加してください。</translation>
    </message>
    <message>
        <source>The library&apos;s index is damaged.</source>
        <translation>ライブラリのインデックスが破損しています。</translation>
    </message>
    <message>
        <source>it took too long to read, and may be damaged</source>
        <translation>読み込みに時間がかかりすぎました。破損している可能性があります</translation>
    </message>
    <message>
        <source>its parser crashed, or ran out of memory</source>
        <translation>パーサーがクラッシュしたか、メモリが不足しました</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 を起動できません: %2</translation>
    </message>
    <message>
        <source>The library was made by a newer version of Diorama, and is left as it is. Update Diorama to use it.</source>
        <translation>ライブラリは新しいバージョンの Diorama で作られたため、そのままにしてあります。使うには Diorama を更新してください。</translation>
    </message>
    <message>
        <source>Search by name or key</source>
        <translation>名前やキーで検索</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>周回</translation>
    </message>
    <message>
        <source>Middle button, or Alt-drag</source>
        <translation>中ボタン、または Alt+ドラッグ</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>The same with Shift</source>
        <translation>同じ操作を Shift を押しながら</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Right button and W A S D Q E</source>
        <translation>右ボタンと W A S D Q E</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Click, or drag a box</source>
        <translation>クリック、またはドラッグで囲む</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>選択に追加</translation>
    </message>
    <message>
        <source>Shift-click</source>
        <translation>Shift+クリック</translation>
    </message>
    <message>
        <source>Go inside a group</source>
        <translation>グループに入る</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>ダブルクリック</translation>
    </message>
    <message>
        <source>Work on a copy</source>
        <translation>コピーを操作</translation>
    </message>
    <message>
        <source>Alt-drag a handle</source>
        <translation>ハンドルを Alt+ドラッグ</translation>
    </message>
    <message>
        <source>Keep to an axis</source>
        <translation>軸を固定</translation>
    </message>
    <message>
        <source>Move, rotate or scale instead</source>
        <translation>移動、回転、拡大縮小に切り替え</translation>
    </message>
    <message>
        <source>Set the amount</source>
        <translation>量を指定</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>数値を入力</translation>
    </message>
    <message>
        <source>Snap to steps</source>
        <translation>刻みにスナップ</translation>
    </message>
    <message>
        <source>Put on a surface</source>
        <translation>面の上に置く</translation>
    </message>
    <message>
        <source>Snap to a vertex</source>
        <translation>頂点にスナップ</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>During a drag</source>
        <translation>ドラッグ中</translation>
    </message>
    <message>
        <source>Libraries and their licences</source>
        <translation>ライブラリとそのライセンス</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>パブリックドメイン</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語 (Language)</translation>
    </message>
    <message>
        <source>The System&apos;s Language</source>
        <translation>システムの言語</translation>
    </message>
    <message>
        <source>Windows that you open from now on will be in that language.</source>
        <translation>これから開くウィンドウはその言語で表示されます。</translation>
    </message>
    <message>
        <source>warning: the library is full, and some models are left out</source>
        <translation>警告: ライブラリがいっぱいのため、一部のモデルは省かれました</translation>
    </message>
    <message>
        <source>warning: %1 cannot be reached; its models stay listed</source>
        <translation>警告: %1 にアクセスできません。モデルは一覧に残ります</translation>
    </message>
    <message>
        <source>&quot;library index&quot; rebuilds it.</source>
        <translation>「library index」で作り直せます。</translation>
    </message>
    <message>
        <source>%1 is not one of the library&apos;s folders.</source>
        <translation>%1 はライブラリのフォルダーではありません。</translation>
    </message>
    <message>
        <source>Works with the model library, which all of this user&apos;s windows share. Prints JSON lines.

  index FOLDER    add the folder, and end once it is indexed
  find WORDS      list the models with these words in their name or folder
  remove FOLDER   take the folder out of the library; its files stay
  folders         list the library&apos;s folders</source>
        <translation>このユーザーのすべてのウィンドウで共有されるモデルライブラリを扱います。JSON の行を出力します。

  index FOLDER    フォルダーを追加し、インデックスができたら終了します
  find WORDS      名前かフォルダーにこれらの語を含むモデルを一覧します
  remove FOLDER   フォルダーをライブラリから外します。ファイルは残ります
  folders         ライブラリのフォルダーを一覧します</translation>
    </message>
    <message>
        <source>One of the above.</source>
        <translation>上記のいずれか。</translation>
    </message>
    <message>
        <source>Go on watching for changes once the index is complete.</source>
        <translation>インデックスの完成後も変更を監視し続けます。</translation>
    </message>
    <message>
        <source>Name one folder.</source>
        <translation>フォルダーを 1 つ指定してください。</translation>
    </message>
    <message>
        <source>Name an action: index, find, remove or folders.</source>
        <translation>操作を指定してください: index、find、remove、folders のいずれか。</translation>
    </message>
    <message>
        <source>index folders of models, and search them</source>
        <translation>モデルのフォルダーをインデックス化して検索します</translation>
    </message>
    <message>
        <source>In place of FILE: an invitation, to show in the Join dialog.</source>
        <translation>FILE の代わりに、参加ダイアログに表示する招待リンク。</translation>
    </message>
    <message>
        <source>a key or a name needs from 1 to %1 characters</source>
        <translation>キーや名前は 1〜%1 文字にしてください</translation>
    </message>
    <message>
        <source>a value may take %1 bytes at most</source>
        <translation>値は最大 %1 バイトです</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n 個の数値</numerusform>
        </translation>
    </message>
    <message>
        <source>a length above zero</source>
        <translation>0 より大きい長さ</translation>
    </message>
    <message>
        <source>from 1 to %1 characters</source>
        <translation>1〜%1 文字</translation>
    </message>
    <message>
        <source>%1 bytes at most</source>
        <translation>最大 %1 バイト</translation>
    </message>
    <message>
        <source>you are only watching</source>
        <translation>あなたは視聴のみです</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>ほか %1 人</translation>
    </message>
    <message numerus="yes">
        <source>%1 joined.</source>
        <translation>
            <numerusform>%1 が参加しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 left.</source>
        <translation>
            <numerusform>%1 が退出しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not show where they look.</source>
        <translation>%1 は視点を公開していません。</translation>
    </message>
    <message>
        <source>%1 would like to show you something.</source>
        <translation>%1 が何かを見せたがっています。</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>フォロー</translation>
    </message>
    <message>
        <source>What should the others know?</source>
        <translation>ほかの人に伝えたいことは?</translation>
    </message>
    <message>
        <source>A note holds %L1 characters, and this has %L2.</source>
        <translation>メモは %L1 文字までですが、これは %L2 文字あります。</translation>
    </message>
    <message>
        <source>You are watching now, so the note cannot be written.</source>
        <translation>現在は視聴中のため、メモを書き込めません。</translation>
    </message>
    <message>
        <source>Add a Note</source>
        <translation>メモを追加</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Pin it to %1, so that it moves along</source>
        <translation>%1 に固定して一緒に動かす</translation>
    </message>
    <message>
        <source>Edit the Note</source>
        <translation>メモを編集</translation>
    </message>
    <message>
        <source>The note has been deleted.</source>
        <translation>メモは削除されました。</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>視聴のみ</translation>
    </message>
    <message>
        <source>You are watching, so nothing was changed.</source>
        <translation>視聴中のため、何も変更されませんでした。</translation>
    </message>
    <message>
        <source>Start Editing</source>
        <translation>編集を始める</translation>
    </message>
    <message>
        <source>%1 is dragging this too. Whoever lets go last decides where it ends up.</source>
        <translation>%1 もこれをドラッグしています。最後に離した人の位置になります。</translation>
    </message>
    <message>
        <source>Click: place %1 · R: turn 90° · Ctrl: snap · Esc: stop</source>
        <translation>クリック: %1 を配置 · R: 90° 回転 · Ctrl: スナップ · Esc: 終了</translation>
    </message>
    <message>
        <source>Following %1 · Move to stop</source>
        <translation>%1 をフォロー中 · 動かすと終了</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>視聴中</translation>
    </message>
    <message>
        <source>Someone</source>
        <translation>誰か</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>there is no peer %1 in the room</source>
        <translation>ルームにピア %1 はいません</translation>
    </message>
    <message>
        <source>there is no message &quot;%1&quot;</source>
        <translation>メッセージ「%1」はありません</translation>
    </message>
    <message>
        <source>Only watch: get every Edit, make none, and never be waited for.</source>
        <translation>視聴のみ: すべての編集を受け取り、自分では編集せず、誰も待たせません。</translation>
    </message>
    <message>
        <source>A watcher cannot give the room a scene. Leave out --open or --watch.</source>
        <translation>視聴者はルームにシーンを渡せません。--open か --watch を外してください。</translation>
    </message>
    <message>
        <source>Enter the room as a watcher, who cannot edit and is not waited for.</source>
        <translation>視聴者としてルームに入ります。編集はできず、誰も待たせません。</translation>
    </message>
    <message>
        <source>--watch needs a --room, and takes no FILE.</source>
        <translation>--watch には --room が必要で、FILE は指定できません。</translation>
    </message>
    <message>
        <source>the unit or the axes that it states make no sense</source>
        <translation>記載された単位または軸が不正です</translation>
    </message>
    <message>
        <source>Give a room&apos;s name or a link.</source>
        <translation>ルーム名またはリンクを入力してください。</translation>
    </message>
    <message>
        <source>the material &quot;%1&quot; is not in the MTL file</source>
        <translation>マテリアル「%1」は MTL ファイルにありません</translation>
    </message>
    <message>
        <source>the data is damaged, or larger than %1 MiB</source>
        <translation>データが壊れているか、%1 MiB を超えています</translation>
    </message>
    <message>
        <source>only &quot;properties&quot; has entries</source>
        <translation>エントリがあるのは &quot;properties&quot; だけです</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>%1: property &quot;%2&quot; is %3 in the room, and was %4 here</source>
        <translation>%1: プロパティ「%2」はルームでは %3、こちらでは %4 でした</translation>
    </message>
    <message>
        <source>the history would take more than %L1 MiB; remove a checkpoint to make room</source>
        <translation>履歴が %L1 MiB を超えてしまいます。チェックポイントを削除して空きを作ってください</translation>
    </message>
    <message>
        <source>Reapply a change to %1</source>
        <translation>%1 への変更を再適用</translation>
    </message>
    <message>
        <source>the conflicts would take more than %1 MiB</source>
        <translation>競合が %1 MiB を超えてしまいます</translation>
    </message>
    <message>
        <source>the scene and its history take more than %L1 MiB</source>
        <translation>シーンと履歴が %L1 MiB を超えています</translation>
    </message>
    <message>
        <source>a history holds at most %L1 checkpoints</source>
        <translation>履歴に置けるチェックポイントは %L1 個までです</translation>
    </message>
    <message>
        <source>Cannot write %1: it would have more than %2 million triangles, which Diorama could not read again</source>
        <translation>%1 を書き込めません: 三角形が %2 × 100 万個を超え、Diorama で読み込めなくなります</translation>
    </message>
    <message>
        <source>the sun and the sky are left out</source>
        <translation>太陽と空は省かれました</translation>
    </message>
    <message>
        <source>the sun, the sky and hidden objects are left out: %1</source>
        <translation>太陽、空、非表示のオブジェクトは省かれました: %1</translation>
    </message>
    <message>
        <source>hidden objects are left out: %1</source>
        <translation>非表示のオブジェクトは省かれました: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: &quot;%2&quot; is too large or too far away for its numbers</source>
        <translation>%1 を書き込めません: 「%2」が大きすぎるか遠すぎて、この形式の数値では表せません</translation>
    </message>
    <message>
        <source>Id of the source</source>
        <translation>ソースの ID</translation>
    </message>
    <message>
        <source>Values in the source</source>
        <translation>ソース内の値</translation>
    </message>
    <message>
        <source>Parts of the source</source>
        <translation>ソースのパーツ一覧</translation>
    </message>
    <message>
        <source>a scene holds at most %1 MiB of names, properties and other values</source>
        <translation>シーンに入れられる名前、プロパティ、その他の値は合計 %1 MiB までです</translation>
    </message>
    <message>
        <source>the room holds another project, which has nothing in common with this one</source>
        <translation>ルームには、このプロジェクトと共通点のない別のプロジェクトがあります</translation>
    </message>
    <message>
        <source>the room has changed meanwhile</source>
        <translation>その間にルームが変更されました</translation>
    </message>
    <message>
        <source>Cannot write %1: it holds a Diorama scene. Choose another name</source>
        <translation>%1 を書き込めません: Diorama のシーンが入っています。別の名前を選んでください</translation>
    </message>
    <message>
        <source>Cannot write %1: the export is made from that file, and would lose what Diorama does not keep of it. Choose another name</source>
        <translation>%1 を書き込めません: エクスポートの元になったファイルのため、Diorama が保持しない内容が失われます。別の名前を選んでください</translation>
    </message>
    <message>
        <source>%1. A whole copy is in %2</source>
        <translation>%1。完全なコピーが %2 にあります</translation>
    </message>
    <message>
        <source>it would be larger than %1 MiB, which Diorama could not read again</source>
        <translation>%1 MiB を超え、Diorama で読み込めなくなります</translation>
    </message>
    <message>
        <source>The journal %1 could not be merged, because %2. It has been left as it is.</source>
        <translation>ジャーナル %1 をマージできませんでした: %2。そのままにしてあります。</translation>
    </message>
    <message>
        <source>the journal would take more than %1 GiB</source>
        <translation>ジャーナルが %1 GiB を超えてしまいます</translation>
    </message>
    <message>
        <source>It was imported on another computer. Locate your copy of it, and Diorama will remember.</source>
        <translation>別のコンピューターでインポートされました。手元のファイルの場所を指定すると、Diorama が記憶します。</translation>
    </message>
    <message>
        <source>%1: was changed here, and is no longer in the file</source>
        <translation>%1: こちらで変更されましたが、ファイルにはもうありません</translation>
    </message>
    <message>
        <source>%1: was moved both here and in the file</source>
        <translation>%1: こちらとファイルの両方で移動されました</translation>
    </message>
    <message>
        <source>%1: property &quot;%2&quot; is %3 here, and %4 in the file</source>
        <translation>%1: プロパティ「%2」はこちらでは %3、ファイルでは %4 です</translation>
    </message>
    <message>
        <source>%1: %2 is %3 here, and %4 in the file</source>
        <translation>%1: %2はこちらでは %3、ファイルでは %4 です</translation>
    </message>
    <message>
        <source>The graphics driver refused the shader %1, so the scene cannot be drawn. Update the driver, or start Diorama with LIBGL_ALWAYS_SOFTWARE=1. It said: %2</source>
        <translation>グラフィックスドライバーがシェーダー %1 を受け付けなかったため、シーンを描画できません。ドライバーを更新するか、LIBGL_ALWAYS_SOFTWARE=1 を指定して Diorama を起動してください。ドライバーのメッセージ: %2</translation>
    </message>
    <message>
        <source>Drawing needs textures of %1 pixels a side, and the graphics driver allows %2. Update it, or start Diorama with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>描画には一辺 %1 ピクセルのテクスチャが必要ですが、グラフィックスドライバーの上限は %2 です。ドライバーを更新するか、LIBGL_ALWAYS_SOFTWARE=1 を指定して Diorama を起動してください。</translation>
    </message>
    <message>
        <source>Nothing was copied or cut, since the clipboard takes up to %1 MiB. Select fewer objects.</source>
        <translation>クリップボードの上限は %1 MiB のため、コピーも切り取りもされませんでした。選択するオブジェクトを減らしてください。</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it to delete “%2”, which holds it.</source>
        <translation>「%1」はロックされています。これを含む「%2」を削除するにはロックを解除してください。</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it to move or delete it.</source>
        <translation>「%1」はロックされています。動かしたり削除したりするにはロックを解除してください。</translation>
    </message>
    <message>
        <source>Conflict in %1: it needs the asset %2, which one side deleted</source>
        <translation>%1 の競合: 一方で削除されたアセット %2 が必要です</translation>
    </message>
    <message>
        <source>Run &quot;diorama-cli restore&quot; on %1, and then &quot;git add&quot; it and its assets.</source>
        <translation>%1 に対して「diorama-cli restore」を実行してから、ファイルとアセットを「git add」してください。</translation>
    </message>
    <message>
        <source>Conflict in %1: the branches have merged each other, and its earlier versions cannot be found under this name. Compare it with both branches</source>
        <translation>%1 の競合: ブランチが互いをマージしており、この名前では以前のバージョンが見つかりません。両方のブランチと比較してください</translation>
    </message>
    <message>
        <source>Brings back the meshes and pictures that a scene lacks, from any commit of its git repository or from this machine&apos;s store. Exits 1 if some are still missing.</source>
        <translation>シーンに欠けているメッシュと画像を、git リポジトリのコミットまたはこのコンピューターの保管場所から復元します。欠けたものが残る場合は 1 で終了します。</translation>
    </message>
    <message>
        <source>A .diorama file.</source>
        <translation>.diorama ファイル。</translation>
    </message>
    <message>
        <source>property &quot;%1&quot;</source>
        <translation>プロパティ「%1」</translation>
    </message>
    <message>
        <source>%1: deleted in ours, and theirs changed it or what is in it</source>
        <translation>%1: ours で削除されましたが、theirs でそれ自体か中身が変更されています</translation>
    </message>
    <message>
        <source>bring back a scene&apos;s missing meshes and pictures from git</source>
        <translation>シーンに欠けているメッシュと画像を git から復元する</translation>
    </message>
    <message>
        <source>A name for a room on this machine, or a ws:// or wss:// link. Other users can read a command line, so leave out a link that has a secret, and put it in the variable DIORAMA_ROOM.</source>
        <translation>このコンピューター上のルーム名、または ws:// か wss:// のリンク。コマンドラインはほかのユーザーも読めるため、合言葉を含むリンクはここに書かず、変数 DIORAMA_ROOM に設定してください。</translation>
    </message>
    <message>
        <source>%1: the parent that it has in the file is gone, or is now inside it</source>
        <translation>%1: ファイルでの親がなくなっているか、このオブジェクトの中に入っています</translation>
    </message>
    <message>
        <source>%1: was deleted here, and changed in the file</source>
        <translation>%1: ここでは削除され、ファイルでは変更されています</translation>
    </message>
    <message>
        <source>%1: is &quot;%2&quot; in the file, an object of another kind</source>
        <translation>%1: ファイルでは別の種類のオブジェクト「%2」です</translation>
    </message>
    <message numerus="yes">
        <source>Your offline work was merged, with %n conflict(s).</source>
        <translation>
            <numerusform>オフラインの作業をマージしました。競合が %n 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your offline work is in the room, except where someone else changed the same thing. There the room&apos;s version was kept.</source>
        <translation>オフラインの作業はルームに反映されました。ただし、ほかの人が同じ箇所を変更していた場合は、ルームの内容が残っています。</translation>
    </message>
    <message>
        <source>Keep the Room&apos;s</source>
        <translation>ルームのものを残す</translation>
    </message>
    <message>
        <source>Use Mine</source>
        <translation>自分のものを使う</translation>
    </message>
    <message>
        <source>Kept the room&apos;s</source>
        <translation>ルームのものを残しました</translation>
    </message>
    <message>
        <source>Used mine</source>
        <translation>自分のものを使いました</translation>
    </message>
    <message>
        <source>Use All Mine</source>
        <translation>すべて自分のものを使う</translation>
    </message>
    <message numerus="yes">
        <source>The file&apos;s changes were taken, with %n conflict(s).</source>
        <translation>
            <numerusform>ファイルの変更を取り込みました。競合が %n 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file&apos;s changes are in the scene, except where the same thing was changed here. There the scene&apos;s version was kept.</source>
        <translation>ファイルの変更はシーンに反映されました。ただし、ここで同じ箇所を変更していた場合は、シーンの内容が残っています。</translation>
    </message>
    <message>
        <source>Keep the Scene&apos;s</source>
        <translation>シーンのものを残す</translation>
    </message>
    <message>
        <source>Use the File&apos;s</source>
        <translation>ファイルのものを使う</translation>
    </message>
    <message>
        <source>Kept the scene&apos;s</source>
        <translation>シーンのものを残しました</translation>
    </message>
    <message>
        <source>Used the file&apos;s</source>
        <translation>ファイルのものを使いました</translation>
    </message>
    <message>
        <source>Use All the File&apos;s</source>
        <translation>すべてファイルのものを使う</translation>
    </message>
    <message numerus="yes">
        <source>Your offline work and a file&apos;s changes were merged, with %n conflict(s).</source>
        <translation>
            <numerusform>オフラインの作業とファイルの変更をマージしました。競合が %n 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the same thing had been changed in the room, the room&apos;s version was kept.</source>
        <translation>ルームで同じ箇所が変更されていた場合は、ルームの内容が残っています。</translation>
    </message>
    <message>
        <source>Use All Mine and the File&apos;s</source>
        <translation>すべて自分とファイルのものを使う</translation>
    </message>
    <message>
        <source>Changed by %1</source>
        <translation>%1 が変更</translation>
    </message>
    <message>
        <source>Deleted by %1</source>
        <translation>%1 が削除</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) in all</source>
        <translation>
            <numerusform>全部で %Ln 個のオブジェクト</numerusform>
        </translation>
    </message>
    <message>
        <source>Part of “%1”</source>
        <translation>「%1」の一部</translation>
    </message>
    <message>
        <source>That step would change nothing now. Its work is here already, or its objects are gone.</source>
        <translation>このステップを適用しても何も変わりません。すでに反映されているか、対象のオブジェクトがなくなっています。</translation>
    </message>
    <message>
        <source>You undid “%1” by %2.</source>
        <translation>%2 の「%1」を元に戻しました。</translation>
    </message>
    <message numerus="yes">
        <source>You undid %n step(s) by %1.</source>
        <translation>
            <numerusform>%1 のステップを %n 件元に戻しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>the place that was meant for %1 cannot be worked out any more</source>
        <translation>%1 を置くはずだった位置を求められなくなりました</translation>
    </message>
    <message>
        <source>it would change nothing, because of what has been done since</source>
        <translation>その後の変更のため、何も変わりません</translation>
    </message>
    <message>
        <source>%1: is not in the file that was opened, and may have been deleted there</source>
        <translation>%1: 開いたファイルにはなく、そこで削除された可能性があります</translation>
    </message>
    <message>
        <source>its history could not be joined to the room&apos;s</source>
        <translation>履歴をルームの履歴につなげられませんでした</translation>
    </message>
    <message>
        <source>%1 has been deleted since</source>
        <translation>%1 はその後削除されました</translation>
    </message>
    <message>
        <source>%1 has been given another parent since</source>
        <translation>%1 はその後別の親に移されました</translation>
    </message>
    <message>
        <source>the parent that %1 had is gone, or is now inside it</source>
        <translation>%1 の以前の親がなくなっているか、その中に入っています</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 または %2</translation>
    </message>
    <message>
        <source>Diorama has found a bug in itself. Save your scene under a new name, and start Diorama again.</source>
        <translation>Diorama が自身の不具合を検出しました。シーンを別の名前で保存してから、Diorama を再起動してください。</translation>
    </message>
    <message>
        <source>The work from before the bug is kept as an untitled scene under Room &gt; Stored Rooms.</source>
        <translation>不具合が起きる前の作業は、無題のシーンとして「ルーム &gt; 保管済みのルーム」に保管されています。</translation>
    </message>
    <message>
        <source>End the name with %1.</source>
        <translation>名前の末尾を %1 にしてください。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Find by Name</source>
        <translation>名前で検索</translation>
    </message>
    <message>
        <source>Name a Checkpoint…</source>
        <translation>チェックポイントに名前を付ける…</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>アウトライナー</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>The unit of an %1 that is read: m, cm, mm, in, ft, or a length in metres. Default: m.</source>
        <translation>読み込む %1 の単位: m、cm、mm、in、ft、またはメートル単位の長さ。既定: m。</translation>
    </message>
    <message>
        <source>The axis that points up in an %1 that is read: y or z. Default: y.</source>
        <translation>読み込む %1 で上を向く軸: y または z。既定: y。</translation>
    </message>
    <message numerus="yes">
        <source>at least %n object(s), not counting any that lie under another</source>
        <translation>
            <numerusform>ほかの下にあるものを除いて %n 個以上のオブジェクト</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no member &quot;%2&quot;</source>
        <translation>「%1」に「%2」という項目はありません</translation>
    </message>
    <message>
        <source>a shape or a model</source>
        <translation>図形またはモデル</translation>
    </message>
    <message>
        <source>%1 was not found on this machine; give the &quot;folder&quot; that holds it</source>
        <translation>%1 がこのコンピューターに見つかりません。「folder」でフォルダーを指定してください</translation>
    </message>
    <message>
        <source>one of these: %1</source>
        <translation>次のいずれか (%1)</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>three numbers from -%L1 to %L1</source>
        <translation>-%L1 から %L1 までの 3 つの数</translation>
    </message>
    <message>
        <source>three whole numbers, each 1 or more</source>
        <translation>1 以上の 3 つの整数</translation>
    </message>
    <message>
        <source>%1 has been replaced or reloaded in the meantime</source>
        <translation>%1 はその間に置き換えまたは再読み込みされました</translation>
    </message>
    <message>
        <source>it refers to the %1 &quot;%2&quot;, which it does not have</source>
        <translation>存在しない %1「%2」を参照しています</translation>
    </message>
    <message>
        <source>a transform has %1 numbers, and needs %2</source>
        <translation>トランスフォームの数が %1 個ですが、%2 個必要です</translation>
    </message>
    <message>
        <source>specular and other maps</source>
        <translation>スペキュラーなどのマップ</translation>
    </message>
    <message>
        <source>it names no picture</source>
        <translation>画像が指定されていません</translation>
    </message>
    <message>
        <source>a list of faces has fewer indices than it states</source>
        <translation>面のリストのインデックスが指定より少なくなっています</translation>
    </message>
    <message>
        <source>curves and NURBS surfaces</source>
        <translation>曲線と NURBS サーフェス</translation>
    </message>
    <message>
        <source>a face with holes has more than %L1 corners</source>
        <translation>穴のある面の角が %L1 個を超えています</translation>
    </message>
    <message>
        <source>parts that are in other files</source>
        <translation>別のファイルにあるパーツ</translation>
    </message>
    <message>
        <source>ambient lights</source>
        <translation>環境光</translation>
    </message>
    <message>
        <source>it lies far from the origin, so the file&apos;s point (%1) is made its origin</source>
        <translation>原点から遠いため、ファイルの点 (%1) を原点にしました</translation>
    </message>
    <message>
        <source>a face has more than %L1 corners</source>
        <translation>面の角が %L1 個を超えています</translation>
    </message>
    <message>
        <source>it has no triangles, only points or lines</source>
        <translation>三角形がなく、点か線だけです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>「%1」は数ではありません</translation>
    </message>
    <message>
        <source>line %1: %2; the file may be cut off</source>
        <translation>%1 行目: %2。ファイルが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; that are too few for their mesh</source>
        <translation>メッシュに対して数が足りない「%1」</translation>
    </message>
    <message>
        <source>the size of area lights</source>
        <translation>エリアライトの大きさ</translation>
    </message>
    <message>
        <source>procedural textures and upper layers of textures</source>
        <translation>プロシージャルテクスチャとテクスチャの上位レイヤー</translation>
    </message>
    <message>
        <source>it is an FBX of version %1.%2 (%3), and Diorama reads version 6 and later. Open it in Maya, 3ds Max or Autodesk&apos;s FBX Converter, and save it as FBX 2013 or later</source>
        <translation>バージョン %1.%2 (%3) の FBX ですが、Diorama が読めるのはバージョン 6 以降です。Maya、3ds Max、Autodesk FBX Converter のいずれかで開き、FBX 2013 以降で保存してください</translation>
    </message>
    <message>
        <source>it has more than %1 million records</source>
        <translation>レコードが %1 × 100 万個を超えています</translation>
    </message>
    <message>
        <source>its records are nested more than %1 deep</source>
        <translation>レコードの入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has two parents, or is part of a cycle</source>
        <translation>「%1」には親が 2 つあるか、循環の一部になっています</translation>
    </message>
    <message>
        <source>its array &quot;%1&quot; is damaged</source>
        <translation>配列「%1」が破損しています</translation>
    </message>
    <message>
        <source>one of its arrays has more than %1 million numbers</source>
        <translation>配列の数が %1 × 100 万個を超えています</translation>
    </message>
    <message>
        <source>some extras are left out: %1</source>
        <translation>一部の extras は省かれました: %1</translation>
    </message>
    <message>
        <source>not shown, but kept for glTF exports: %1</source>
        <translation>表示されませんが、glTF のエクスポート用に保持されます: %1</translation>
    </message>
    <message>
        <source>the extras of buffers</source>
        <translation>バッファーの extras</translation>
    </message>
    <message>
        <source>it needs glTF %1, and Diorama reads glTF 2.0</source>
        <translation>glTF %1 が必要ですが、Diorama が読めるのは glTF 2.0 です</translation>
    </message>
    <message>
        <source>item %1 of &quot;%2&quot; is not an object</source>
        <translation>「%2」の項目 %1 がオブジェクトではありません</translation>
    </message>
    <message>
        <source>buffer %1 is cut off</source>
        <translation>バッファー %1 が途中で切れています</translation>
    </message>
    <message>
        <source>the %1 data of buffer view %2: %3</source>
        <translation>バッファービュー %2 の %1 データ: %3</translation>
    </message>
    <message>
        <source>the attribute %1</source>
        <translation>属性 %1</translation>
    </message>
    <message>
        <source>a mesh has more than %1 instances</source>
        <translation>メッシュのインスタンスが %1 個を超えています</translation>
    </message>
    <message>
        <source>the attributes of a mesh&apos;s instances differ in length</source>
        <translation>メッシュのインスタンスの属性の長さが一致しません</translation>
    </message>
    <message>
        <source>it has more than %1 nodes and instances</source>
        <translation>ノードとインスタンスが %1 個を超えています</translation>
    </message>
    <message>
        <source>skin %1 has fewer inverse bind matrices than joints</source>
        <translation>スキン %1 の逆バインド行列がジョイントより少なくなっています</translation>
    </message>
    <message>
        <source>an index into one of the file&apos;s lists</source>
        <translation>ファイル内のリストのインデックス</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks its &quot;%2&quot;</source>
        <translation>「%1」に「%2」がありません</translation>
    </message>
    <message>
        <source>it is of a newer kind than Diorama reads; export the model with EXT_meshopt_compression, with Draco or uncompressed</source>
        <translation>Diorama が読めるものより新しい形式です。EXT_meshopt_compression、Draco、または無圧縮でモデルをエクスポートしてください</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>破損しています</translation>
    </message>
    <message>
        <source>the file would unpack to 2 GiB or more</source>
        <translation>展開すると 2 GiB 以上になります</translation>
    </message>
    <message>
        <source>height maps</source>
        <translation>ハイトマップ</translation>
    </message>
    <message>
        <source>ambient maps</source>
        <translation>アンビエントマップ</translation>
    </message>
    <message>
        <source>specular maps</source>
        <translation>スペキュラーマップ</translation>
    </message>
    <message>
        <source>reflection maps</source>
        <translation>反射マップ</translation>
    </message>
    <message>
        <source>decal, sheen and clearcoat maps</source>
        <translation>デカール、シーン (光沢)、クリアコートのマップ</translation>
    </message>
    <message>
        <source>free-form curves and surfaces</source>
        <translation>自由曲線と自由曲面</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an index</source>
        <translation>「%1」はインデックスではありません</translation>
    </message>
    <message>
        <source>a face is not whole</source>
        <translation>面が不完全です</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, WebP, TGA, BMP or GIF picture</source>
        <translation>PNG、JPEG、WebP、TGA、BMP、GIF の画像ではありません</translation>
    </message>
    <message>
        <source>its credit is cut down to %1 characters</source>
        <translation>クレジットは %1 文字に切り詰められました</translation>
    </message>
    <message>
        <source>a third set of texture coordinates</source>
        <translation>3 組目のテクスチャ座標</translation>
    </message>
    <message>
        <source>a texture that is damaged</source>
        <translation>破損したテクスチャ</translation>
    </message>
    <message>
        <source>the transform of &quot;%1&quot; holds a number that is not finite</source>
        <translation>「%1」のトランスフォームに有限でない数があります</translation>
    </message>
    <message>
        <source>it has more than %1 million objects</source>
        <translation>オブジェクトが %1 × 100 万個を超えています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no keyword that PLY has</source>
        <translation>「%1」は PLY のキーワードではありません</translation>
    </message>
    <message>
        <source>its format is none that PLY has</source>
        <translation>PLY にない形式です</translation>
    </message>
    <message>
        <source>a property comes before any element</source>
        <translation>要素より前にプロパティがあります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no type that PLY has</source>
        <translation>「%1」は PLY の型ではありません</translation>
    </message>
    <message>
        <source>its vertices have no x and y</source>
        <translation>頂点に x と y がありません</translation>
    </message>
    <message>
        <source>its faces have no list of vertices</source>
        <translation>面に頂点のリストがありません</translation>
    </message>
    <message>
        <source>a face has not two texture coordinates for each corner</source>
        <translation>面の角ごとのテクスチャ座標が 2 つになっていません</translation>
    </message>
    <message>
        <source>it is a Git LFS pointer, and not the file itself. Run &quot;git lfs pull&quot; in a clone of its repository</source>
        <translation>ファイル本体ではなく Git LFS のポインターです。リポジトリのクローンで「git lfs pull」を実行してください</translation>
    </message>
    <message>
        <source>a facet has fewer than three corners</source>
        <translation>角が 3 つ未満の面があります</translation>
    </message>
    <message>
        <source>it requires a 3MF extension that Diorama does not read (%1). Save it as plain triangles</source>
        <translation>Diorama が読めない 3MF の拡張 (%1) が必要です。通常の三角形として保存してください</translation>
    </message>
    <message>
        <source>its part &quot;%1&quot; is missing</source>
        <translation>パート「%1」がありません</translation>
    </message>
    <message>
        <source>materials that are missing or of an unknown kind</source>
        <translation>見つからない、または種類が不明なマテリアル</translation>
    </message>
    <message>
        <source>a colour or material index is out of range</source>
        <translation>色またはマテリアルのインデックスが範囲外です</translation>
    </message>
    <message>
        <source>display properties other than metallic and roughness</source>
        <translation>メタリックとラフネス以外の表示プロパティ</translation>
    </message>
    <message>
        <source>its materials form a cycle</source>
        <translation>マテリアルが循環しています</translation>
    </message>
    <message>
        <source>the lower layers of materials</source>
        <translation>マテリアルの下位レイヤー</translation>
    </message>
    <message>
        <source>a slicer&apos;s modifiers</source>
        <translation>スライサーのモディファイア</translation>
    </message>
    <message>
        <source>colours painted in a slicer</source>
        <translation>スライサーで塗った色</translation>
    </message>
    <message>
        <source>the colours of a 3MF from before version 1.0</source>
        <translation>バージョン 1.0 より前の 3MF の色</translation>
    </message>
    <message>
        <source>beam lattices</source>
        <translation>ビームラティス</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a number should</source>
        <translation>数があるべき場所に「%1」があります</translation>
    </message>
    <message>
        <source>it has more than %1 million XML elements</source>
        <translation>XML 要素が %1 × 100 万個を超えています</translation>
    </message>
    <message>
        <source>it is cut off, or not what its extension says (line %1: %2)</source>
        <translation>途中で切れているか、拡張子と内容が一致しません (%1 行目: %2)</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; in it leads out of its folder</source>
        <translation>中のパス「%1」がフォルダーの外を指しています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in it needs a password. Unpack the zip, and import the model</source>
        <translation>中の「%1」にはパスワードが必要です。zip を展開してからモデルをインポートしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in it is packed by a rare method. Unpack the zip, and import the model</source>
        <translation>中の「%1」は特殊な方式で圧縮されています。zip を展開してからモデルをインポートしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in it is damaged</source>
        <translation>中の「%1」が破損しています</translation>
    </message>
    <message>
        <source>it holds more than %L1 files</source>
        <translation>ファイルが %L1 個を超えています</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 GiB</source>
        <translation>展開すると %1 GiB を超えます</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 times its size</source>
        <translation>展開すると元のサイズの %1 倍を超えます</translation>
    </message>
    <message>
        <source>its list of files is damaged</source>
        <translation>ファイルの一覧が破損しています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in it is 2 GiB or larger</source>
        <translation>中の「%1」が 2 GiB 以上です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in it cannot be unpacked: %2</source>
        <translation>中の「%1」を展開できません: %2</translation>
    </message>
    <message>
        <source>a model in it is left out: %1</source>
        <translation>中のモデルが省かれました: %1</translation>
    </message>
    <message>
        <source>these models in it are left out; unpack it to import them: %1</source>
        <translation>中の次のモデルは省かれました。インポートするには展開してください: %1</translation>
    </message>
    <message>
        <source>Diorama cannot open &quot;%1&quot; in it. Unpack that, and import the model</source>
        <translation>中の「%1」は Diorama では開けません。それを展開してからモデルをインポートしてください</translation>
    </message>
    <message>
        <source>it holds no model of these kinds: %1</source>
        <translation>次の種類のモデルが含まれていません: %1</translation>
    </message>
    <message>
        <source>at that scale it is too large</source>
        <translation>そのスケールでは大きすぎます</translation>
    </message>
    <message>
        <source>%1 folders have a scale, which is the most. Remove the scale of another first.</source>
        <translation>スケールを設定したフォルダーが上限の %1 個に達しています。先にほかのフォルダーのスケールを解除してください。</translation>
    </message>
    <message>
        <source>A scale must be from a millionth to a million.</source>
        <translation>スケールは 100 万分の 1 から 100 万までです。</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <translation>アスペクト比</translation>
    </message>
    <message>
        <source>Extras of the source</source>
        <translation>元ファイルの extras</translation>
    </message>
    <message numerus="yes">
        <source>%n more like it</source>
        <translation>
            <numerusform>同様のものがほかに %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the Folder with the Textures of %1</source>
        <translation>%1 のテクスチャがあるフォルダーを選択</translation>
    </message>
    <message>
        <source>Find Textures…</source>
        <translation>テクスチャを探す…</translation>
    </message>
    <message>
        <source>A folder in which to look for the textures that a model lacks.</source>
        <translation>モデルに足りないテクスチャを探すフォルダー。</translation>
    </message>
    <message>
        <source>&quot;textures&quot; needs a folder, and %1 is none</source>
        <translation>「textures」にはフォルダーが必要ですが、%1 はフォルダーではありません</translation>
    </message>
    <message>
        <source>the vertex on line %1 lacks a number</source>
        <translation>%1 行目の頂点に数が足りません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a colour should</source>
        <translation>色があるべき場所に「%1」があります</translation>
    </message>
    <message>
        <source>some faces name normals that it does not have, and get their own</source>
        <translation>存在しない法線を参照している面には、法線を計算しました</translation>
    </message>
    <message>
        <source>what follows the number of triangles that it states</source>
        <translation>指定された数の三角形より後のデータ</translation>
    </message>
    <message>
        <source>the colours of a slicer&apos;s filaments</source>
        <translation>スライサーのフィラメントの色</translation>
    </message>
    <message>
        <source>Reload with textures missing?</source>
        <translation>テクスチャが足りないまま再読み込みしますか?</translation>
    </message>
    <message>
        <source>The scene has textures that were not found on this computer, and would lose them for everyone: %1. Cancel keeps these models as they are.</source>
        <translation>シーンにはこのコンピューターで見つからないテクスチャがあり、全員のシーンから失われます: %1。キャンセルすると、これらのモデルはそのまま残ります。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>The proxy %1 asks for a user name and a password.</source>
        <translation>プロキシ %1 がユーザー名とパスワードを求めています。</translation>
    </message>
    <message>
        <source>The proxy %1 does not accept that user name and password.</source>
        <translation>プロキシ %1 はそのユーザー名とパスワードを受け付けません。</translation>
    </message>
    <message>
        <source>The proxy %1 cannot be reached.</source>
        <translation>プロキシ %1 に接続できません。</translation>
    </message>
    <message>
        <source>The proxy %1 forbids connections to %2.</source>
        <translation>プロキシ %1 は %2 への接続を禁止しています。</translation>
    </message>
    <message>
        <source>The proxy %1 made no connection to %2 (%3).</source>
        <translation>プロキシ %1 は %2 に接続できませんでした（%3）。</translation>
    </message>
    <message>
        <source>The relay at %1 has stopped answering.</source>
        <translation>%1 のリレーが応答しなくなりました。</translation>
    </message>
    <message>
        <source>The relay at %1 does not answer. Check the link, the network and any firewall.</source>
        <translation>%1 のリレーが応答しません。リンク、ネットワーク、ファイアウォールを確認してください。</translation>
    </message>
    <message>
        <source>The proxy %1 does not answer.</source>
        <translation>プロキシ %1 が応答しません。</translation>
    </message>
    <message>
        <source>You host “%1” now.</source>
        <translation>あなたが「%1」のホストになりました。</translation>
    </message>
    <message>
        <source>%1 hosts “%2” now.</source>
        <translation>%1 さんが「%2」のホストになりました。</translation>
    </message>
    <message>
        <source>Show the Link…</source>
        <translation>リンクを表示…</translation>
    </message>
    <message>
        <source>Sign In to the Proxy</source>
        <translation>プロキシにサインイン</translation>
    </message>
    <message>
        <source>Your network&apos;s proxy, %1, asks who you are. The password is forgotten when you quit Diorama.</source>
        <translation>ネットワークのプロキシ %1 がサインインを求めています。パスワードは Diorama を終了すると破棄されます。</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>ユーザー名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>パスワード</translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation>サインイン</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>サインイン…</translation>
    </message>
    <message>
        <source>Hosted by you</source>
        <translation>あなたがホスト</translation>
    </message>
    <message>
        <source>Hosted by %1</source>
        <translation>ホスト: %1</translation>
    </message>
</context>
<context>
    <name>diorama::TextRow</name>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
</context>
<context>
    <name>diorama::TextureRow</name>
    <message>
        <source>Choose a picture, or drop one on the object</source>
        <translation>画像を選ぶか、オブジェクトにドロップしてください</translation>
    </message>
    <message>
        <source>Remove Texture</source>
        <translation>テクスチャを外す</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>diorama::Toast</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>diorama::ToolController</name>
    <message>
        <source>Move with the Mouse</source>
        <translation>マウスで移動</translation>
    </message>
    <message>
        <source>Rotate with the Mouse</source>
        <translation>マウスで回転</translation>
    </message>
    <message>
        <source>Scale with the Mouse</source>
        <translation>マウスで拡大縮小</translation>
    </message>
    <message>
        <source>Duplicate and Move</source>
        <translation>複製して移動</translation>
    </message>
</context>
<context>
    <name>diorama::TransferBar</name>
    <message>
        <source>Entering the room…</source>
        <translation>ルームに入っています…</translation>
    </message>
    <message>
        <source>Receiving the scene: %1 of %2</source>
        <translation>シーンを受信中: %1 / %2</translation>
    </message>
    <message>
        <source>Sending your edit: %1 of %2</source>
        <translation>編集を送信中: %1 / %2</translation>
    </message>
</context>
<context>
    <name>diorama::UnsealedChannel</name>
    <message>
        <source>The others in this room use a secret, and your link has none. Ask for the whole link, with its part after #.</source>
        <translation>このルームのほかの人は合言葉を使っていますが、あなたのリンクにはありません。# より後の部分を含むリンク全体をもらってください。</translation>
    </message>
</context>
<context>
    <name>diorama::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>ビューポート</translation>
    </message>
</context>
</TS>
