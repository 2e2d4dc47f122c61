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
    <message>
        <source>The room has refused some of your work: %1. Your scene is kept in %2.</source>
        <translation>ルームが作業の一部を拒否しました: %1。シーンは %2 に保管されています。</translation>
    </message>
    <message>
        <source>The scene stands still until the connection is back. %1</source>
        <translation>接続が戻るまでシーンは止まったままです。%1</translation>
    </message>
    <message>
        <source>You are editing alone, and your work is merged when the connection is back. %1</source>
        <translation>現在はひとりで編集しています。接続が戻ると作業はマージされます。%1</translation>
    </message>
    <message>
        <source>The others use another link. If the room got a new one while you were away, ask to be let in again. Your work is then merged.</source>
        <translation>ほかの人は別のリンクを使っています。不在の間にルームのリンクが変わった場合は、改めて入室を申請してください。あなたの作業はその後マージされます。</translation>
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
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Click: go to their view · Arrow or double-click: follow</source>
        <translation>クリック: この人の視点へ · 矢印またはダブルクリック: フォロー</translation>
    </message>
    <message>
        <source>Does not show where they look</source>
        <translation>視点を公開していません</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>オーナー</translation>
    </message>
    <message>
        <source>asks to edit</source>
        <translation>編集を希望</translation>
    </message>
    <message>
        <source>watcher</source>
        <translation>視聴者</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>除外済み</translation>
    </message>
    <message>
        <source>follows you</source>
        <translation>あなたをフォロー中</translation>
    </message>
    <message>
        <source>Right-click: change their role, take back their work, or remove them</source>
        <translation>右クリック: 役割の変更、作業の取り消し、除外</translation>
    </message>
    <message>
        <source>not answering</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>Network delay: %L1 ms</source>
        <translation>ネットワークの遅延: %L1 ms</translation>
    </message>
</context>
<context>
    <name>diorama::Breadcrumb</name>
    <message>
        <source>Edit Prefab</source>
        <translation>プレハブを編集</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>You are editing the prefab, which has only this instance.</source>
        <translation>プレハブを編集中です。インスタンスはこれだけです。</translation>
    </message>
    <message>
        <source>Editing here changes all %L1 instances.</source>
        <translation>ここでの編集は %L1 個すべてのインスタンスを変更します。</translation>
    </message>
    <message>
        <source>Also editing it: %1</source>
        <translation>ほかに編集中: %1</translation>
    </message>
    <message>
        <source>A change to a part stays in its own instance.</source>
        <translation>パーツへの変更は、そのインスタンスだけに反映されます。</translation>
    </message>
    <message>
        <source>A change to this part stays in “%1” alone.</source>
        <translation>このパーツへの変更は「%1」だけに反映されます。</translation>
    </message>
    <message>
        <source>An instance of “%1”. Double-click a part to change it here alone.</source>
        <translation>「%1」のインスタンスです。パーツをダブルクリックすると、ここだけを変更できます。</translation>
    </message>
    <message>
        <source>Its prefab is gone.</source>
        <translation>プレハブが存在しません。</translation>
    </message>
</context>
<context>
    <name>diorama::BrushBar</name>
    <message>
        <source>What to scatter</source>
        <translation>散布するもの</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Objects for each 100 m²</source>
        <translation>100 m² あたりのオブジェクト数</translation>
    </message>
    <message>
        <source>The least distance between two</source>
        <translation>2 つの間の最小距離</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>傾斜</translation>
    </message>
    <message>
        <source>Nothing is put where it is steeper</source>
        <translation>これより急な場所には置きません</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>The least turn</source>
        <translation>最小の回転</translation>
    </message>
    <message>
        <source>The greatest turn</source>
        <translation>最大の回転</translation>
    </message>
    <message>
        <source>The least size</source>
        <translation>最小のサイズ</translation>
    </message>
    <message>
        <source>The greatest size</source>
        <translation>最大のサイズ</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>面に合わせる</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
</context>
<context>
    <name>diorama::CameraSteering</name>
    <message>
        <source>Steer Camera</source>
        <translation>カメラを操作</translation>
    </message>
</context>
<context>
    <name>diorama::ChangeList</name>
    <message>
        <source>Put Back as Saved</source>
        <translation>保存時の状態に戻す</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>変更はありません。</translation>
    </message>
    <message>
        <source>Put Back as It Was</source>
        <translation>以前の状態に戻す</translation>
    </message>
    <message>
        <source>%1 +%L2</source>
        <translation>%1 +%L2</translation>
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
        <source>deleted %1</source>
        <translation>削除: %1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>操作した人: %1</translation>
    </message>
</context>
<context>
    <name>diorama::ChangesPanel</name>
    <message>
        <source>Mark Changes in the Viewport</source>
        <translation>変更をビューポートに表示</translation>
    </message>
    <message>
        <source>The viewport marks only some of them.</source>
        <translation>ビューポートには一部だけが表示されています。</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Since the Last Save</source>
        <translation>最後の保存以降</translation>
    </message>
    <message>
        <source>Since You Left</source>
        <translation>退出して以降</translation>
    </message>
    <message>
        <source>Since the Start</source>
        <translation>開始以降</translation>
    </message>
    <message>
        <source>For any other step, right-click it in the History panel</source>
        <translation>他のステップは履歴パネルで右クリックしてください</translation>
    </message>
</context>
<context>
    <name>diorama::ChoiceRow</name>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
</context>
<context>
    <name>diorama::CollisionRow</name>
    <message>
        <source>Inherited: %1</source>
        <translation>継承: %1</translation>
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
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Type&apos;s</source>
        <translation>タイプの色</translation>
    </message>
</context>
<context>
    <name>diorama::ComingBack</name>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>他%Ln人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changed %Ln object(s) since you left.</source>
        <translation>
            <numerusform>退出後に%1が%Ln個のオブジェクトを変更しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changed %Ln object(s) while you were apart.</source>
        <translation>
            <numerusform>接続が切れている間に%1が%Ln個のオブジェクトを変更しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Changes</source>
        <translation>変更を表示</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>%1: what was added or changed has its author&apos;s colour. Ghosts show what was moved or deleted.</source>
        <translation>%1: 追加・変更されたものは操作した人の色で、移動・削除されたものはゴーストで表示されます。</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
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
    <name>diorama::Comparison</name>
    <message>
        <source>Since the last save</source>
        <translation>最後の保存以降</translation>
    </message>
    <message>
        <source>Since you left</source>
        <translation>退出して以降</translation>
    </message>
    <message>
        <source>Since the oldest step that is kept</source>
        <translation>残っている最も古いステップ以降</translation>
    </message>
    <message>
        <source>Since the start</source>
        <translation>開始以降</translation>
    </message>
    <message>
        <source>Since “%1”</source>
        <translation>「%1」以降</translation>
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
    <name>diorama::ConversationView</name>
    <message>
        <source>Reply, and press Enter</source>
        <translation>返信を入力してEnterキー</translation>
    </message>
    <message>
        <source>Reply</source>
        <comment>a noun</comment>
        <translation>返信</translation>
    </message>
    <message>
        <source>New</source>
        <comment>unread</comment>
        <translation>未読</translation>
    </message>
    <message>
        <source>Edit the Reply</source>
        <translation>返信を編集</translation>
    </message>
    <message>
        <source>Edit the Note</source>
        <translation>メモを編集</translation>
    </message>
    <message>
        <source>Delete the Reply</source>
        <translation>返信を削除</translation>
    </message>
</context>
<context>
    <name>diorama::CoverRow</name>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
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
    <name>diorama::CutRow</name>
    <message>
        <source>Takes it out of the nearest shape above it in the outliner</source>
        <translation>いちばん近い親の形状からくり抜きます</translation>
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
    <name>diorama::Exports</name>
    <message>
        <source>The scene was not exported</source>
        <translation>シーンをエクスポートできませんでした</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>Export Without Them</source>
        <translation>含めずにエクスポート</translation>
    </message>
    <message>
        <source>Saving under the new name does not export %1.</source>
        <translation>新しい名前で保存しても %1 はエクスポートされません。</translation>
    </message>
    <message>
        <source>Export on Save Here Too</source>
        <translation>このファイルでも保存時にエクスポート</translation>
    </message>
    <message>
        <source>The scene was saved, but %1 was not exported</source>
        <translation>シーンは保存されましたが、%1 はエクスポートされませんでした</translation>
    </message>
    <message>
        <source>Stop Exporting It</source>
        <translation>エクスポートをやめる</translation>
    </message>
</context>
<context>
    <name>diorama::Face</name>
    <message>
        <source>Top</source>
        <translation>上面</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底面</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左面</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右面</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>側面</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>Treads</source>
        <translation>踏み面</translation>
    </message>
    <message>
        <source>Risers</source>
        <translation>蹴上げ</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内側</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Cut surfaces</source>
        <translation>切断面</translation>
    </message>
</context>
<context>
    <name>diorama::FieldCard</name>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>List</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>Each object has any number of these values.</source>
        <translation>各オブジェクトがこの値をいくつでも持てます。</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>選択肢を追加</translation>
    </message>
    <message>
        <source>Remove Choice</source>
        <translation>選択肢を削除</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Remove Field</source>
        <translation>フィールドを削除</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>%1 の設定</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>%1 の名前</translation>
    </message>
    <message>
        <source>Kind of %1</source>
        <translation>%1 の種類</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>選択肢 %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>That number is too large.</source>
        <translation>その数は大きすぎます。</translation>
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
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Copies along it</source>
        <translation>パスに沿ったコピー</translation>
    </message>
    <message>
        <source>By slope and height</source>
        <translation>傾斜と高さによる</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>ゲーム内</translation>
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
    <message>
        <source>Select an object to see its steps.</source>
        <translation>オブジェクトを選択すると、そのステップが表示されます。</translation>
    </message>
    <message>
        <source>There are no such steps.</source>
        <translation>該当するステップはありません。</translation>
    </message>
    <message>
        <source>Look at This Step</source>
        <translation>このステップを見る</translation>
    </message>
    <message>
        <source>Show Changes Since This Step</source>
        <translation>このステップ以降の変更を表示</translation>
    </message>
    <message>
        <source>Take the Whole Room to This Step</source>
        <translation>ルーム全体をこのステップへ移動</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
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
    <message>
        <source>Filter the Steps</source>
        <translation>ステップを絞り込む</translation>
    </message>
    <message>
        <source>Play the History</source>
        <translation>履歴を再生</translation>
    </message>
    <message>
        <source>List All Steps</source>
        <translation>すべてのステップを表示</translation>
    </message>
    <message>
        <source>Steps on the selection</source>
        <translation>選択中のもののステップ</translation>
    </message>
    <message>
        <source>Steps by %1 on the selection</source>
        <translation>選択中のものへの%1のステップ</translation>
    </message>
    <message>
        <source>Steps by %1</source>
        <translation>%1のステップ</translation>
    </message>
    <message>
        <source>Only the Selected Objects</source>
        <translation>選択中のオブジェクトのみ</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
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
    <message>
        <source>Export for the Web…</source>
        <translation>ウェブ用にエクスポート…</translation>
    </message>
    <message>
        <source>Export for the Web</source>
        <translation>ウェブ用にエクスポート</translation>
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
    <message>
        <source>That link is out of date. This window is in that room already, by a newer one.</source>
        <translation>このリンクは古くなっています。このウィンドウは新しいリンクですでにそのルームに入っています。</translation>
    </message>
    <message>
        <source>Nobody is at that link. Is it spelled right?</source>
        <translation>このリンクには誰もいません。つづりは合っていますか?</translation>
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
    <name>diorama::LandTools</name>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>地形とパス</translation>
    </message>
    <message>
        <source>There is no terrain yet. Add &gt; Terrain makes one.</source>
        <translation>地形がまだありません。追加 &gt; 地形 で作成できます。</translation>
    </message>
    <message>
        <source>Raise the Ground</source>
        <translation>地面を盛り上げる</translation>
    </message>
    <message>
        <source>Lower the Ground</source>
        <translation>地面を下げる</translation>
    </message>
    <message>
        <source>Smooth the Ground</source>
        <translation>地面をなめらかにする</translation>
    </message>
    <message>
        <source>Flatten the Ground</source>
        <translation>地面を平らにする</translation>
    </message>
    <message>
        <source>Paint the Ground</source>
        <translation>地面を塗る</translation>
    </message>
    <message>
        <source>Draw a Path</source>
        <translation>パスを描く</translation>
    </message>
    <message>
        <source>Draw a Road</source>
        <translation>道を描く</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道</translation>
    </message>
    <message>
        <source>Draw a Wall along a Path</source>
        <translation>パスに沿って壁を描く</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Repeat the Selection along a Path</source>
        <translation>選択をパスに沿って並べる</translation>
    </message>
    <message>
        <source>Insert a Point</source>
        <translation>点を挿入</translation>
    </message>
    <message>
        <source>First select the one object to repeat, such as a lamp or a piece of fence.</source>
        <translation>まず、街灯や柵など、並べるオブジェクトを 1 つ選択してください。</translation>
    </message>
    <message>
        <source>Path of %1</source>
        <translation>%1 のパス</translation>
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
        <source>Add a Folder…</source>
        <translation>フォルダーを追加…</translation>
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
    <message>
        <source>Take Over Scanning from Hidden Windows</source>
        <translation>非表示のウィンドウからスキャンを引き継ぐ</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>スキャン</translation>
    </message>
    <message>
        <source>One window scans the library&apos;s folders for all the others. If it closes, or is hidden or frozen for 2 seconds, another takes over.</source>
        <translation>1 つのウィンドウが、ほかのすべてのウィンドウのためにライブラリのフォルダーをスキャンします。閉じられたり、2 秒間非表示または停止したりすると、別のウィンドウが引き継ぎます。</translation>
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
        <source>%1 m, at a scale of %2</source>
        <translation>%1 m (スケール %2)</translation>
    </message>
    <message>
        <source>Scanning %L1 of %L2…</source>
        <translation>スキャン中 %L1 / %L2…</translation>
    </message>
    <message>
        <source>Another window scans the folders</source>
        <translation>別のウィンドウがスキャンします</translation>
    </message>
    <message>
        <source>This window scans the folders</source>
        <translation>このウィンドウがスキャンします</translation>
    </message>
    <message>
        <source>This window scans the folders, since the last one closed</source>
        <translation>前のウィンドウが閉じられたため、このウィンドウがスキャンします</translation>
    </message>
    <message>
        <source>This window scans the folders, since the last one was hidden</source>
        <translation>前のウィンドウが非表示になったため、このウィンドウがスキャンします</translation>
    </message>
</context>
<context>
    <name>diorama::LocalChannel</name>
    <message>
        <source>The folder in which this computer&apos;s rooms meet was removed.</source>
        <translation>このコンピューターのルームが接続に使うフォルダーが削除されました。</translation>
    </message>
    <message>
        <source>Cannot open a room on this computer: %1</source>
        <translation>このコンピューターでルームを開けません: %1</translation>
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
    <message>
        <source>Prefabs</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>You are back in the present.</source>
        <translation>現在に戻りました。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル (英語)</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>チュートリアル (英語)</translation>
    </message>
</context>
<context>
    <name>diorama::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>この語句を含むページはありません。マニュアルは英語です。</translation>
    </message>
    <message>
        <source>Diorama Manual</source>
        <translation>Diorama マニュアル</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Go Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
</context>
<context>
    <name>diorama::MaterialDrops</name>
    <message>
        <source>Drop it on a shape, or on a part of a model · Shift: the whole model or group · Ctrl: one face · Esc: stop</source>
        <translation>図形かモデルの一部にドロップ · Shift: モデルやグループ全体 · Ctrl: 1 つの面 · Esc: 終了</translation>
    </message>
</context>
<context>
    <name>diorama::MaterialRow</name>
    <message>
        <source>Edit the Material</source>
        <translation>マテリアルを編集</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>From This Look</source>
        <translation>この見た目から</translation>
    </message>
</context>
<context>
    <name>diorama::MaterialsPanel</name>
    <message>
        <source>Find a material</source>
        <translation>マテリアルを検索</translation>
    </message>
    <message>
        <source>Make or remove materials</source>
        <translation>マテリアルの作成と削除</translation>
    </message>
    <message>
        <source>Pick Material from Object</source>
        <translation>オブジェクトからマテリアルを取得</translation>
    </message>
    <message>
        <source>Assign to Selection</source>
        <translation>選択範囲に割り当て</translation>
    </message>
    <message>
        <source>Replace With…</source>
        <translation>置き換え…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Assign to %1</source>
        <translation>%1 に割り当て</translation>
    </message>
    <message numerus="yes">
        <source>Assign to %Ln Object(s)</source>
        <translation>
            <numerusform>%Ln 個のオブジェクトに割り当て</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln 個で使用</numerusform>
        </translation>
    </message>
    <message>
        <source>built in</source>
        <translation>組み込み</translation>
    </message>
    <message>
        <source>in a prefab</source>
        <translation>プレハブ内</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>ペイントに使用</translation>
    </message>
    <message>
        <source>Select Objects That Use It</source>
        <translation>使用しているオブジェクトを選択</translation>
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
    <message>
        <source>This computer cannot look for rooms, probably because its firewall blocks multicast. Ask the host for a link.</source>
        <translation>このコンピューターではルームを探せません。おそらくファイアウォールがマルチキャストを遮断しています。ホストからリンクをもらってください。</translation>
    </message>
    <message>
        <source>Nothing on this network answers, so it may not let computers find each other. If someone is hosting a room, ask them for a link.</source>
        <translation>このネットワークでは何も応答しません。コンピューター同士の検出が許可されていない可能性があります。ルームをホストしている人がいれば、リンクをもらってください。</translation>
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
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>未読%Ln件</numerusform>
        </translation>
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
    <message numerus="yes">
        <source>%Ln unread</source>
        <translation>
            <numerusform>未読%Ln件</numerusform>
        </translation>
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
    <message>
        <source>This prefab is empty. What you add now goes into it.</source>
        <translation>このプレハブは空です。いま追加するものは、この中に入ります。</translation>
    </message>
    <message>
        <source>Nothing was found. Search by name, or as in type:Enemy or health&lt;50.</source>
        <translation>見つかりません。名前で、または type:Enemy や health&lt;50 のように検索してください。</translation>
    </message>
    <message>
        <source>Owners only</source>
        <translation>オーナーのみ</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>%1 のみ</translation>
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
    <message>
        <source>Prefab: %1</source>
        <translation>プレハブ: %1</translation>
    </message>
    <message>
        <source>Its prefab is gone.</source>
        <translation>プレハブが存在しません。</translation>
    </message>
    <message>
        <source>A part of “%1”</source>
        <translation>「%1」のパーツ</translation>
    </message>
    <message>
        <source>Added to “%1” alone</source>
        <translation>「%1」だけに追加</translation>
    </message>
    <message>
        <source>Cut out of “%1”</source>
        <translation>「%1」のくり抜き</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>タイプ: %1</translation>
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
    <message>
        <source>Stop editing this prefab</source>
        <translation>このプレハブの編集を終了</translation>
    </message>
    <message>
        <source>Prefab: %1</source>
        <translation>プレハブ: %1</translation>
    </message>
</context>
<context>
    <name>diorama::OverrideList</name>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Apply to Prefab</source>
        <translation>プレハブに適用</translation>
    </message>
</context>
<context>
    <name>diorama::OverrideMark</name>
    <message>
        <source>Override of %1</source>
        <translation>%1のオーバーライド</translation>
    </message>
    <message>
        <source>This instance overrides its prefab here. Click to revert that, or to apply it to the prefab.</source>
        <translation>このインスタンスは、ここでプレハブをオーバーライドしています。クリックすると、元に戻すかプレハブに適用できます。</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Apply to Prefab</source>
        <translation>プレハブに適用</translation>
    </message>
</context>
<context>
    <name>diorama::OverrideModel</name>
    <message>
        <source>A part that is gone</source>
        <translation>なくなったパーツ</translation>
    </message>
    <message>
        <source>what was added to it</source>
        <translation>そこに追加されたもの</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>brought back</source>
        <translation>復活</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>ここ: %1</translation>
    </message>
    <message>
        <source>In the prefab: %1</source>
        <translation>プレハブ: %1</translation>
    </message>
    <message>
        <source>Round arrow: revert · Straight arrow: apply to the prefab</source>
        <translation>丸い矢印: 元に戻す · まっすぐな矢印: プレハブに適用</translation>
    </message>
    <message>
        <source>It is kept, and counts again if the part returns.</source>
        <translation>これは保持され、パーツが戻れば再び有効になります。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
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
    <name>diorama::PartMaterialsRow</name>
    <message>
        <source>Unnamed</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>Edit the Material</source>
        <translation>マテリアルを編集</translation>
    </message>
    <message>
        <source>Material of %1</source>
        <translation>%1 のマテリアル</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 を編集</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Model&apos;s own</source>
        <translation>モデルのまま</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
</context>
<context>
    <name>diorama::PastBar</name>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Take the Whole Room Here</source>
        <translation>ルーム全体をここへ移動</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>毎秒%Lnステップ</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the Present</source>
        <translation>現在に戻る</translation>
    </message>
    <message>
        <source>Only you see this: the scene at the start</source>
        <translation>あなただけに表示中: 開始時のシーン</translation>
    </message>
    <message>
        <source>Only you see this: “%1” by %2</source>
        <translation>あなただけに表示中: %2の「%1」</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>diorama::PastView</name>
    <message>
        <source>That step cannot be shown: %1.</source>
        <translation>そのステップは表示できません: %1。</translation>
    </message>
    <message>
        <source>You are looking at an earlier step, so nothing was changed.</source>
        <translation>過去のステップを表示中のため、何も変更されませんでした。</translation>
    </message>
    <message>
        <source>Back to the Present</source>
        <translation>現在に戻る</translation>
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
    <message>
        <source>editing “%1”</source>
        <translation>「%1」を編集中</translation>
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
    <message>
        <source>Rules of the Room</source>
        <translation>ルームのルール</translation>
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
    <name>diorama::PrefabList</name>
    <message>
        <source>Prefabs</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>No instances</source>
        <translation>インスタンスなし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln instance(s)</source>
        <translation>
            <numerusform>インスタンス %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is editing</source>
        <translation>%1 が編集中</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>編集中</translation>
    </message>
    <message>
        <source>No prefabs yet. Select some objects, and choose Object &gt; Prefab &gt; Make Prefab. Change the prefab later, and all its instances follow.</source>
        <translation>プレハブはまだありません。オブジェクトを選択し、オブジェクト &gt; プレハブ &gt; プレハブを作成 を選んでください。あとでプレハブを変更すると、すべてのインスタンスに反映されます。</translation>
    </message>
    <message>
        <source>No prefab has that name.</source>
        <translation>その名前のプレハブはありません。</translation>
    </message>
    <message>
        <source>Place One</source>
        <translation>1 つ配置</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>プレハブを編集</translation>
    </message>
    <message>
        <source>Select Instances</source>
        <translation>インスタンスを選択</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove Unused Prefabs</source>
        <translation>未使用のプレハブを削除</translation>
    </message>
</context>
<context>
    <name>diorama::PrefabModel</name>
    <message>
        <source>Click: stamp it · Drag or double-click: place one · Right-click: more</source>
        <translation>クリック: スタンプ · ドラッグまたはダブルクリック: 1 つ配置 · 右クリック: その他</translation>
    </message>
</context>
<context>
    <name>diorama::PrefabPlacement</name>
    <message>
        <source>The prefab that you were placing has been deleted.</source>
        <translation>配置中のプレハブが削除されました。</translation>
    </message>
    <message>
        <source>“%1” cannot be placed here: %2.</source>
        <translation>「%1」はここに配置できません: %2。</translation>
    </message>
</context>
<context>
    <name>diorama::PrefabSection</name>
    <message>
        <source>Edit Prefab</source>
        <translation>プレハブを編集</translation>
    </message>
    <message>
        <source>Select Instances</source>
        <translation>インスタンスを選択</translation>
    </message>
    <message>
        <source>Select Its Instance</source>
        <translation>インスタンス全体を選択</translation>
    </message>
    <message>
        <source>Revert All</source>
        <translation>すべて戻す</translation>
    </message>
    <message>
        <source>Children that were added stay.</source>
        <translation>追加された子は残ります。</translation>
    </message>
    <message>
        <source>Apply All</source>
        <translation>すべて適用</translation>
    </message>
    <message>
        <source>Overrides (%L1)</source>
        <translation>オーバーライド (%L1)</translation>
    </message>
    <message>
        <source>A change to a part stays in its own instance.</source>
        <translation>パーツへの変更は、そのインスタンスだけに反映されます。</translation>
    </message>
    <message numerus="yes">
        <source>This prefab has %Ln instance(s).</source>
        <translation>
            <numerusform>このプレハブのインスタンスは %Ln 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>This instance is empty, because its prefab is gone.</source>
        <translation>プレハブが存在しないため、このインスタンスは空です。</translation>
    </message>
    <message>
        <source>An instance of the prefab “%1”.</source>
        <translation>プレハブ「%1」のインスタンスです。</translation>
    </message>
    <message>
        <source>A part of the prefab “%1”.</source>
        <translation>プレハブ「%1」のパーツです。</translation>
    </message>
    <message>
        <source>A change here is to “%1” alone.</source>
        <translation>ここでの変更は「%1」だけに反映されます。</translation>
    </message>
</context>
<context>
    <name>diorama::PrefabsPanel</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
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
    <message>
        <source>You are presenting. Following you: %1 of %2.</source>
        <translation>発表中です。フォローしている人: %2 人中 %1 人。</translation>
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
    <name>diorama::ProblemBanners</name>
    <message numerus="yes">
        <source>There are %Ln more problem(s).</source>
        <translation>
            <numerusform>ほかに %Ln 件の問題があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>The history no longer holds it.</source>
        <translation>履歴にはもう残っていません。</translation>
    </message>
</context>
<context>
    <name>diorama::ProblemRows</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>diorama::ProblemsPanel</name>
    <message>
        <source>Fix All</source>
        <translation>すべて修正</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Fixes all problems of this kind whose fix loses nothing else, as one step</source>
        <translation>この種類の問題のうち、他に何も失われないものを 1 ステップですべて修正します</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 are listed.</source>
        <translation>%L2 件のうち最初の %L1 件を表示しています。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln 件の問題</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) could not be fixed without asking.</source>
        <translation>
            <numerusform>%Ln 件の問題は確認なしでは修正できませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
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
    <message>
        <source>Nothing was changed: that name belongs to the field “%1” of %2.</source>
        <translation>何も変更されませんでした: その名前は %2 のフィールド「%1」のものです。</translation>
    </message>
</context>
<context>
    <name>diorama::ReferrersRow</name>
    <message>
        <source>Pointed at by</source>
        <translation>参照元</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>ほか %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::RoleBanners</name>
    <message>
        <source>You are an owner of this room now.</source>
        <translation>このルームのオーナーになりました。</translation>
    </message>
    <message>
        <source>You are no longer an owner of this room.</source>
        <translation>このルームのオーナーではなくなりました。</translation>
    </message>
    <message>
        <source>You can edit now.</source>
        <translation>編集できるようになりました。</translation>
    </message>
    <message>
        <source>An owner has removed you from this room. You keep the scene as it was.</source>
        <translation>オーナーがあなたをこのルームから除外しました。シーンはその時点のまま手元に残ります。</translation>
    </message>
    <message>
        <source>Go On with a Copy</source>
        <translation>コピーで続ける</translation>
    </message>
    <message>
        <source>You are a watcher, and have asked the owners to let you edit.</source>
        <translation>あなたは視聴者です。オーナーに編集の許可を求めています。</translation>
    </message>
    <message>
        <source>Never Mind</source>
        <translation>取り下げる</translation>
    </message>
    <message>
        <source>You are a watcher in this room. You can leave notes.</source>
        <translation>このルームでは視聴者です。メモは残せます。</translation>
    </message>
    <message>
        <source>You are a watcher in this room.</source>
        <translation>このルームでは視聴者です。</translation>
    </message>
    <message>
        <source>Ask to Edit</source>
        <translation>編集を申請</translation>
    </message>
    <message>
        <source>%1 asks to edit.</source>
        <translation>%1 が編集を希望しています。</translation>
    </message>
    <message numerus="yes">
        <source>%n more waiting.</source>
        <translation>
            <numerusform>ほかに %n 人が待っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Let Them Edit</source>
        <translation>編集を許可</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>The others only watch.</source>
        <translation>ほかの人は視聴のみです。</translation>
    </message>
    <message numerus="yes">
        <source>The others only watch, but for %n whom an owner has let edit.</source>
        <translation>
            <numerusform>編集を許可された %n 人を除き、ほかの人は視聴のみです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Let Everyone Edit</source>
        <translation>全員に編集を許可</translation>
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
    <message>
        <source>This peer is no owner of the room, since it was not the first to reach it.</source>
        <translation>このピアは最初にルームに入らなかったため、オーナーではありません。</translation>
    </message>
    <message>
        <source>The room has refused some of your work, because %1. It is kept in %2.</source>
        <translation>ルームが作業の一部を拒否しました: %1。作業は %2 に保管されています。</translation>
    </message>
    <message>
        <source>An owner has removed you from this room. You keep the scene as it was.</source>
        <translation>オーナーがあなたをこのルームから除外しました。シーンはその時点のまま手元に残ります。</translation>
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
    <name>diorama::StartScreen</name>
    <message>
        <source>Build a level together, and see each other&apos;s work at once.</source>
        <translation>みんなでレベルを作り、互いの作業をその場で見られます。</translation>
    </message>
    <message>
        <source>Close the Start Screen</source>
        <translation>スタート画面を閉じる</translation>
    </message>
    <message>
        <source>Read the Tutorial</source>
        <translation>チュートリアルを読む</translation>
    </message>
    <message>
        <source>Empty Scene</source>
        <translation>空のシーン</translation>
    </message>
    <message>
        <source>Begin with nothing but the ground and the sky</source>
        <translation>地面と空だけの状態から始めます</translation>
    </message>
    <message>
        <source>Start a new scene</source>
        <translation>新しいシーンを始める</translation>
    </message>
    <message>
        <source>Rooms nearby</source>
        <translation>近くのルーム</translation>
    </message>
    <message>
        <source>Join by a Link…</source>
        <translation>リンクで参加…</translation>
    </message>
    <message>
        <source>Recent scenes</source>
        <translation>最近のシーン</translation>
    </message>
    <message>
        <source>A room at %1</source>
        <translation>%1 のルーム</translation>
    </message>
    <message>
        <source>A room on this computer</source>
        <translation>このコンピューターのルーム</translation>
    </message>
    <message>
        <source>The scenes that you work on will be listed here.</source>
        <translation>作業したシーンがここに表示されます。</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>A room appears here as soon as someone on your network hosts it.</source>
        <translation>同じネットワークの誰かがルームをホストすると、ここに表示されます。</translation>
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
    <message numerus="yes">
        <source>This computer keeps the scene and history of each room that you have left, until you forget it. An empty one is forgotten after %n day(s).</source>
        <translation>
            <numerusform>このコンピューターは、退出した各ルームのシーンと履歴を、削除するまで保管します。空のルームは %n 日後に削除されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has work that is not in any file. Unless someone else has it, it is lost.</source>
        <translation>どのファイルにも保存されていない作業があります。ほかの人が持っていなければ失われます。</translation>
    </message>
</context>
<context>
    <name>diorama::SwatchGrid</name>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Name of the material</source>
        <translation>マテリアルの名前</translation>
    </message>
    <message>
        <source>No material has that name.</source>
        <translation>その名前のマテリアルはありません。</translation>
    </message>
</context>
<context>
    <name>diorama::TargetPicking</name>
    <message>
        <source>“%1” cannot be pointed at.</source>
        <translation>「%1」は参照できません。</translation>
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
        <source>a finite box whose &quot;min&quot; is not above its &quot;max&quot;</source>
        <translation>「min」が「max」を超えない有限のボックス</translation>
    </message>
    <message>
        <source>another type</source>
        <translation>別の型</translation>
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
        <source>not set</source>
        <translation>未設定</translation>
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
        <source>%1: %2 is %3 here, and %4 in the file</source>
        <translation>%1: %2はこちらでは %3、ファイルでは %4 です</translation>
    </message>
    <message>
        <source>The graphics driver refused the shader %1, so the scene cannot be drawn. Update the driver, or start Diorama with LIBGL_ALWAYS_SOFTWARE=1. It said: %2</source>
        <translation>グラフィックスドライバーがシェーダー %1 を受け付けなかったため、シーンを描画できません。ドライバーを更新するか、LIBGL_ALWAYS_SOFTWARE=1 を指定して Diorama を起動してください。ドライバーのメッセージ: %2</translation>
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
    <message>
        <source>Walk Settings…</source>
        <translation>ウォークの設定…</translation>
    </message>
    <message>
        <source>Walk Settings</source>
        <translation>ウォークの設定</translation>
    </message>
    <message>
        <source>Match these to your game&apos;s player. A step is half the height at most.</source>
        <translation>ゲームのプレイヤーに合わせてください。段差は身長の半分までです。</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>身長(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Radius</source>
        <translation>半径(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;tep height</source>
        <translation>上れる段差(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速さ(&amp;S)</translation>
    </message>
    <message>
        <source> m a second</source>
        <translation> m/秒</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>歩く</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>走る</translation>
    </message>
    <message>
        <source>Stop, and stay there</source>
        <translation>終了してその場に残る</translation>
    </message>
    <message>
        <source>Stop, and go back</source>
        <translation>終了して元の視点に戻る</translation>
    </message>
    <message>
        <source>While walking</source>
        <translation>ウォーク中</translation>
    </message>
    <message>
        <source>Move up or down, or type a height · Click: keep · Ctrl: snap · Esc: cancel</source>
        <translation>上下に動かすか高さを入力 · クリック: 確定 · Ctrl: スナップ · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Click: leave the figure here · Esc: cancel</source>
        <translation>クリック: 人形をここに置く · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Click: measure to here · X Y Z: along an axis · Ctrl: snap · Esc: cancel</source>
        <translation>クリック: ここまで計測 · X Y Z: 軸に沿う · Ctrl: スナップ · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Click or drag: measure · Shift: straight across · Del: remove the last · Esc: stop</source>
        <translation>クリックかドラッグ: 計測 · Shift: 向かいの面まで · Del: 最後の計測を削除 · Esc: 終了</translation>
    </message>
    <message>
        <source>Cut away above %1: U shows everything again</source>
        <translation>%1 より上を非表示中: U ですべて表示</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>計測</translation>
    </message>
    <message>
        <source>Place the Figure for Scale</source>
        <translation>スケール用の人形を置く</translation>
    </message>
    <message>
        <source>Remove the Figure</source>
        <translation>人形を取り除く</translation>
    </message>
    <message>
        <source>Cut-Away</source>
        <translation>断面表示</translation>
    </message>
    <message>
        <source>Cut Away Above a Height</source>
        <translation>指定の高さで断面表示</translation>
    </message>
    <message>
        <source>Cut Away at the Selection</source>
        <translation>選択したものの高さで断面表示</translation>
    </message>
    <message>
        <source>Raise the Cut-Away</source>
        <translation>断面を上げる</translation>
    </message>
    <message>
        <source>Lower the Cut-Away</source>
        <translation>断面を下げる</translation>
    </message>
    <message>
        <source>Walking: Esc goes back</source>
        <translation>ウォーク中: Esc で戻る</translation>
    </message>
    <message>
        <source>Walking: click here to go on</source>
        <translation>ウォーク中: ここをクリックして再開</translation>
    </message>
    <message>
        <source>W A S D: walk · Mouse: look · Shift: run · Space: jump · Enter: stay here · Esc: back</source>
        <translation>W A S D: 歩く · マウス: 見回す · Shift: 走る · Space: ジャンプ · Enter: ここに残る · Esc: 戻る</translation>
    </message>
    <message>
        <source>You fell out of the world, and are back where you began.</source>
        <translation>ワールドの外に落ちたため、開始地点に戻りました。</translation>
    </message>
    <message>
        <source>Jump</source>
        <comment>while walking</comment>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>“%1” cuts nothing. Put it under the shape that it should cut.</source>
        <translation>「%1」は何もくり抜いていません。くり抜きたい形状の子にしてください。</translation>
    </message>
    <message>
        <source>“%1” cuts nothing, because “%2” above it is a plane or a torus.</source>
        <translation>親の「%2」が平面かトーラスのため、「%1」は何もくり抜いていません。</translation>
    </message>
    <message>
        <source>“%1” is left uncut, because its cuts are too intricate. Split it into several shapes.</source>
        <translation>くり抜きが複雑すぎるため、「%1」はくり抜かれていません。複数の形状に分けてください。</translation>
    </message>
    <message>
        <source>Only %1 of the cuts in “%2” are taken out. Split it into several shapes.</source>
        <translation>「%2」のくり抜きは %1 個までしか適用されません。複数の形状に分けてください。</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>くり抜き</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>アーチの高さ</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>分割数</translation>
    </message>
    <message>
        <source>Flat top</source>
        <translation>上を平らに</translation>
    </message>
    <message>
        <source>three numbers from %1 to %2</source>
        <translation>%1 から %2 までの 3 つの数</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>くさび</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>アーチ</translation>
    </message>
    <message>
        <source>Markers and Cuts</source>
        <translation>マーカーとくり抜き</translation>
    </message>
    <message>
        <source>%1, cut out</source>
        <translation>%1、くり抜き</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) had too little in common with the prefab, and stayed as they were.</source>
        <translation>
            <numerusform>%Ln 個のオブジェクトはプレハブとの共通点が少ないため、そのままです。</numerusform>
        </translation>
    </message>
    <message>
        <source>it needs at least two objects that are no parts of an instance</source>
        <translation>インスタンスのパーツではないオブジェクトが 2 つ以上必要です</translation>
    </message>
    <message>
        <source>these objects are not copies of one another</source>
        <translation>これらのオブジェクトは互いのコピーではありません</translation>
    </message>
    <message>
        <source>none of these is an instance of a prefab</source>
        <translation>プレハブのインスタンスが含まれていません</translation>
    </message>
    <message>
        <source>a prefab needs at least one object</source>
        <translation>プレハブにはオブジェクトが 1 つ以上必要です</translation>
    </message>
    <message>
        <source>the prefab of %1 is gone</source>
        <translation>%1 のプレハブがありません</translation>
    </message>
    <message>
        <source>there is no prefab %1; it may have been deleted</source>
        <translation>プレハブ %1 はありません。削除された可能性があります</translation>
    </message>
    <message>
        <source>“%1” is a part of “%2”, so that needs a change to its prefab, or Unpack</source>
        <translation>「%1」は「%2」のパーツなので、プレハブを変更するか展開する必要があります</translation>
    </message>
    <message>
        <source>“%1” is being edited as a prefab</source>
        <translation>「%1」はプレハブとして編集中です</translation>
    </message>
    <message>
        <source>material for &quot;%1&quot;</source>
        <translation>「%1」のマテリアル</translation>
    </message>
    <message>
        <source>a part</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a field of a part</comment>
        <translation>%2 の%1</translation>
    </message>
    <message>
        <source>as in the prefab</source>
        <translation>プレハブと同じ</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>it has been unpacked meanwhile</source>
        <translation>その間に展開されました</translation>
    </message>
    <message>
        <source>%1 is no longer a plain group</source>
        <translation>%1 は通常のグループではなくなりました</translation>
    </message>
    <message>
        <source>%1 has no parts to unpack</source>
        <translation>%1 には展開するパーツがありません</translation>
    </message>
    <message>
        <source>%1 is in use, by %2</source>
        <translation>%1 は %2 が使用中です</translation>
    </message>
    <message>
        <source>Make a prefab of %1</source>
        <translation>%1 からプレハブを作成</translation>
    </message>
    <message>
        <source>Unpack %1</source>
        <translation>%1 を展開</translation>
    </message>
    <message>
        <source>Make %1 unique</source>
        <translation>%1 を独立させる</translation>
    </message>
    <message>
        <source>Change a part of %1</source>
        <translation>%1 のパーツを変更</translation>
    </message>
    <message>
        <source>Revert overrides of %1</source>
        <translation>%1 のオーバーライドを元に戻す</translation>
    </message>
    <message>
        <source>Apply overrides of %1 to the prefab</source>
        <translation>%1 のオーバーライドをプレハブに適用</translation>
    </message>
    <message>
        <source>Turn %1 into instances</source>
        <translation>%1 をインスタンスに変換</translation>
    </message>
    <message>
        <source>Update %1 from the library</source>
        <translation>%1 をライブラリから更新</translation>
    </message>
    <message>
        <source>%1: was deleted in the room, and used or changed here</source>
        <translation>%1: ルームでは削除され、こちらでは使用または変更されました</translation>
    </message>
    <message>
        <source>%1: was used or changed in the room, and deleted here</source>
        <translation>%1: ルームでは使用または変更され、こちらでは削除されました</translation>
    </message>
    <message>
        <source>“%1” is empty, because its prefab is gone.</source>
        <translation>プレハブがないため、「%1」は空です。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” and %Ln more are empty, because their prefab is gone.</source>
        <translation>
            <numerusform>プレハブがないため、「%1」ほか %Ln 個は空です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The material of “%1” is gone.</source>
        <translation>「%1」のマテリアルがありません。</translation>
    </message>
    <message numerus="yes">
        <source>The material of “%1” and %Ln more is gone.</source>
        <translation>
            <numerusform>「%1」ほか %Ln 個のマテリアルがありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The prefab “%1” holds itself, so “%2” inside it is left empty.</source>
        <translation>プレハブ「%1」が自分自身を含んでいるため、その中の「%2」は空のままです。</translation>
    </message>
    <message>
        <source>The instances of “%1” are left empty: %2.</source>
        <translation>「%1」のインスタンスは空のままです: %2。</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; would be inside itself: prefabs cannot form a cycle</source>
        <translation>プレハブ「%1」が自分自身の中に入ってしまいます。プレハブは循環できません</translation>
    </message>
    <message>
        <source>prefabs can be nested up to %1 deep, and their parts up to %2 deep</source>
        <translation>プレハブの入れ子は %1 段まで、パーツは %2 段までです</translation>
    </message>
    <message>
        <source>a prefab has at most %L1 parts, counting those of the prefabs inside it</source>
        <translation>プレハブのパーツは、中のプレハブのものを含めて %L1 個までです</translation>
    </message>
    <message>
        <source>all instances together have at most %L1 parts, and %2 MiB of values</source>
        <translation>全インスタンスの合計は、パーツ %L1 個、値 %2 MiB までです</translation>
    </message>
    <message>
        <source>there is no material %1; it may have been deleted</source>
        <translation>マテリアル %1 はありません。削除された可能性があります</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Glow colour</source>
        <translation>発光色</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>透明度</translation>
    </message>
    <message>
        <source>Cut out below</source>
        <translation>切り抜きのしきい値</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>ガラス</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>両面</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>Normal strength</source>
        <translation>法線の強さ</translation>
    </message>
    <message>
        <source>Metallic and roughness</source>
        <translation>メタリックと粗さ</translation>
    </message>
    <message>
        <source>Glow picture</source>
        <translation>発光画像</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>オクルージョン</translation>
    </message>
    <message>
        <source>Occlusion strength</source>
        <translation>オクルージョンの強さ</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>タイリング</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Picture rotation</source>
        <translation>画像の回転</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>オーバーライド</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>アンカー</translation>
    </message>
    <message>
        <source>Path of the part</source>
        <translation>パーツのパス</translation>
    </message>
    <message>
        <source>Start of its parts&apos; paths</source>
        <translation>パーツのパスの先頭</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Level of the part</source>
        <translation>パーツの階層</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>ジオメトリ</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>不透明</translation>
    </message>
    <message>
        <source>Cut out by the picture</source>
        <translation>画像で切り抜く</translation>
    </message>
    <message>
        <source>See-through</source>
        <translation>半透明</translation>
    </message>
    <message>
        <source>Fit the object</source>
        <translation>オブジェクトに合わせる</translation>
    </message>
    <message>
        <source>By the metre</source>
        <translation>メートル単位</translation>
    </message>
    <message>
        <source>the keys that lead to a part, such as &quot;12/34&quot;</source>
        <translation>パーツに至るキー (&quot;12/34&quot; など)</translation>
    </message>
    <message>
        <source>at most %1 KiB</source>
        <translation>%1 KiB 以下</translation>
    </message>
    <message>
        <source>the key of a material in each entry</source>
        <translation>各エントリにマテリアルのキー</translation>
    </message>
    <message>
        <source>other entries (%1)</source>
        <translation>別のエントリ (%1)</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 から %2 までの整数</translation>
    </message>
    <message>
        <source>two numbers from %1 to %2</source>
        <translation>%1 から %2 までの 2 つの数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be put under &quot;%2&quot;, which is no object</source>
        <translation>「%2」はオブジェクトではないため、その下に「%1」は置けません</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>インスタンス</translation>
    </message>
    <message>
        <source>two numbers</source>
        <translation>2 つの数</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no part and field that can be overridden</source>
        <translation>&quot;%1&quot; はオーバーライドできるパーツとフィールドを指していません</translation>
    </message>
    <message>
        <source>An instance is no group. Unpack it first, which parts it from its prefab.</source>
        <translation>インスタンスはグループではありません。先に展開してください。展開するとプレハブから切り離されます。</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>展開</translation>
    </message>
    <message>
        <source>Make Prefab…</source>
        <translation>プレハブを作成…</translation>
    </message>
    <message>
        <source>Turn Copies into Instances</source>
        <translation>コピーをインスタンスに変換</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>プレハブを編集</translation>
    </message>
    <message>
        <source>Stop Editing Prefab</source>
        <translation>プレハブの編集を終了</translation>
    </message>
    <message>
        <source>Select Instances</source>
        <translation>インスタンスを選択</translation>
    </message>
    <message>
        <source>Revert Overrides</source>
        <translation>オーバーライドを元に戻す</translation>
    </message>
    <message>
        <source>Apply to Prefab</source>
        <translation>プレハブに適用</translation>
    </message>
    <message>
        <source>Make Unique</source>
        <translation>独立させる</translation>
    </message>
    <message>
        <source>Replace With Prefab…</source>
        <translation>プレハブで置き換え…</translation>
    </message>
    <message>
        <source>Unpack Completely</source>
        <translation>すべて展開</translation>
    </message>
    <message>
        <source>The selection now has a prefab of its own, “%1”.</source>
        <translation>選択したものは専用のプレハブ「%1」を使うようになりました。</translation>
    </message>
    <message>
        <source>No copies of “%1” were found. Select them with it, and try again.</source>
        <translation>「%1」のコピーは見つかりませんでした。コピーも一緒に選択して、もう一度お試しください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) are now instances.</source>
        <translation>
            <numerusform>%Ln 個のオブジェクトがインスタンスになりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The selection has no overrides.</source>
        <translation>選択したものにオーバーライドはありません。</translation>
    </message>
    <message>
        <source>The selection has nothing that could go into its prefab.</source>
        <translation>選択したものには、プレハブに適用できる変更がありません。</translation>
    </message>
    <message>
        <source>The scene has no instance of that prefab.</source>
        <translation>シーンにこのプレハブのインスタンスはありません。</translation>
    </message>
    <message>
        <source>“%1” had no instance, so one was placed for you to edit it in.</source>
        <translation>「%1」にはインスタンスがなかったため、編集用に 1 つ配置しました。</translation>
    </message>
    <message>
        <source>Every prefab is in use.</source>
        <translation>すべてのプレハブが使われています。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln unused prefab(s).</source>
        <translation>
            <numerusform>未使用のプレハブを %Ln 個削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a prefab</source>
        <translation>プレハブを作成</translation>
    </message>
    <message>
        <source>An instance of it takes the selection&apos;s place. Place more from the Prefabs panel, and all of them follow when you edit the prefab.</source>
        <translation>選択したものはそのインスタンスに置き換わります。プレハブパネルからさらに配置でき、プレハブを編集するとすべてに反映されます。</translation>
    </message>
    <message>
        <source>Make Prefab</source>
        <translation>プレハブを作成</translation>
    </message>
    <message>
        <source>Replace the selection with a prefab</source>
        <translation>選択したものをプレハブで置き換える</translation>
    </message>
    <message>
        <source>Each selected object gives way to an instance at its place.</source>
        <translation>選択した各オブジェクトが、同じ場所のインスタンスに置き換わります。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Delete the prefab “%1”?</source>
        <translation>プレハブ「%1」を削除しますか？</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln instance(s). Unpacking keeps them as ordinary groups.</source>
        <translation>
            <numerusform>インスタンスが %Ln 個あります。展開すると通常のグループとして残ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unpack Instances</source>
        <translation>インスタンスを展開</translation>
    </message>
    <message>
        <source>Delete Instances</source>
        <translation>インスタンスを削除</translation>
    </message>
    <message>
        <source>You are no longer editing “%1”: the instance that you had opened was deleted.</source>
        <translation>「%1」の編集は終了しました。開いていたインスタンスが削除されました。</translation>
    </message>
    <message>
        <source>You are no longer editing “%1”: the instance that you had opened was unpacked.</source>
        <translation>「%1」の編集は終了しました。開いていたインスタンスが展開されました。</translation>
    </message>
    <message>
        <source>You are no longer editing “%1”: the prefab was deleted.</source>
        <translation>「%1」の編集は終了しました。プレハブが削除されました。</translation>
    </message>
    <message>
        <source>You are no longer editing “%1”: the instance that you had opened now has another prefab.</source>
        <translation>「%1」の編集は終了しました。開いていたインスタンスは別のプレハブに変わりました。</translation>
    </message>
    <message>
        <source>“%1” cannot be opened, because its prefab is gone or is being edited already.</source>
        <translation>プレハブが存在しないか、すでに編集中のため、「%1」を開けません。</translation>
    </message>
    <message>
        <source>%1: deleted in ours, and theirs used or changed it</source>
        <translation>%1: こちらでは削除され、相手側では使用または変更されました</translation>
    </message>
    <message>
        <source>%1: deleted in theirs, and ours used or changed it</source>
        <translation>%1: 相手側では削除され、こちらでは使用または変更されました</translation>
    </message>
    <message>
        <source>“%1” has different materials with the same name; name them apart in its file, and reload it</source>
        <translation>「%1」には同じ名前の異なるマテリアルがあります。ファイル内で別の名前を付けて、再読み込みしてください</translation>
    </message>
    <message>
        <source>the mesh of “%1” is not here yet</source>
        <translation>「%1」のメッシュがまだ届いていません</translation>
    </message>
    <message>
        <source>that would make more than %1 materials</source>
        <translation>マテリアルが %1 個を超えてしまいます</translation>
    </message>
    <message>
        <source>only shapes and models have a material</source>
        <translation>マテリアルを持てるのは図形とモデルだけです</translation>
    </message>
    <message>
        <source>none of these shows a material of its own called “%1”</source>
        <translation>「%1」という独自のマテリアルを表示しているものはありません</translation>
    </message>
    <message>
        <source>%1 comes in several sizes, and the one of %2 pixels was taken.</source>
        <translation>%1 には複数のサイズがあるため、%2 ピクセルのものを使いました。</translation>
    </message>
    <message>
        <source>Left out, as only PNG, JPEG, TGA, BMP and WebP can be read: %1</source>
        <translation>読み込めるのは PNG、JPEG、TGA、BMP、WebP だけのため、除外しました: %1</translation>
    </message>
    <message>
        <source>Passed over, as a material has no use for them: %1</source>
        <translation>マテリアルでは使わないため、スキップしました: %1</translation>
    </message>
    <message>
        <source>%1: these pictures make %2 materials, and the limit is %3 at a time</source>
        <translation>%1: これらの画像は %2 個のマテリアルになりますが、一度に作れるのは %3 個までです</translation>
    </message>
    <message>
        <source>%1: there is no picture to make a material of</source>
        <translation>%1: マテリアルにできる画像がありません</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder</source>
        <translation>%1: そのようなファイルやフォルダーはありません</translation>
    </message>
    <message>
        <source>%1: there are more than %L2 files to look through</source>
        <translation>%1: 調べるファイルが %L2 個を超えています</translation>
    </message>
    <message numerus="yes">
        <source>%n new material(s).</source>
        <translation>
            <numerusform>新しいマテリアルは %n 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the material “%1”.</source>
        <translation>マテリアル「%1」を作成しました。</translation>
    </message>
    <message>
        <source>The scene has this material already, as “%1”.</source>
        <translation>このマテリアルは「%1」としてすでにシーンにあります。</translation>
    </message>
    <message>
        <source>This folder holds models. Drop them here, or drop the folder on the Library panel.</source>
        <translation>このフォルダーにはモデルがあります。モデルをここにドロップするか、フォルダーをライブラリパネルにドロップしてください。</translation>
    </message>
    <message>
        <source>Make Materials of Its Pictures</source>
        <translation>中の画像からマテリアルを作成</translation>
    </message>
    <message>
        <source>Making materials</source>
        <translation>マテリアルを作成中</translation>
    </message>
    <message>
        <source>No material could be made</source>
        <translation>マテリアルを作成できませんでした</translation>
    </message>
    <message>
        <source>The scene has no unused material.</source>
        <translation>シーンに未使用のマテリアルはありません。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n unused material(s).</source>
        <translation>
            <numerusform>未使用のマテリアルを %n 個削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>画像のフォルダーを選択</translation>
    </message>
    <message>
        <source>Pictures of the Material</source>
        <translation>マテリアルの画像</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>New Material</source>
        <translation>新しいマテリアル</translation>
    </message>
    <message>
        <source>Make Material from Object</source>
        <translation>オブジェクトからマテリアルを作成</translation>
    </message>
    <message>
        <source>Make Material from a Folder of Pictures…</source>
        <translation>画像のフォルダーからマテリアルを作成…</translation>
    </message>
    <message>
        <source>Take Material Off</source>
        <translation>マテリアルを外す</translation>
    </message>
    <message>
        <source>Remove Unused Materials</source>
        <translation>未使用のマテリアルを削除</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is on %Ln object(s), which will be left without it.</source>
        <translation>
            <numerusform>「%1」は %Ln 個のオブジェクトで使われています。削除すると、そこから外れます。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is used in a prefab, which will be left without it.</source>
        <translation>「%1」はプレハブで使われています。削除すると、そこから外れます。</translation>
    </message>
    <message>
        <source>Delete Material</source>
        <translation>マテリアルを削除</translation>
    </message>
    <message>
        <source>Choose a material</source>
        <translation>マテリアルを選択</translation>
    </message>
    <message>
        <source>Find a material</source>
        <translation>マテリアルを検索</translation>
    </message>
    <message>
        <source>“%1” has no shared material there.</source>
        <translation>「%1」のその部分に共有マテリアルはありません。</translation>
    </message>
    <message>
        <source>Make One from Its Look</source>
        <translation>見た目から作成</translation>
    </message>
    <message>
        <source>Click: pick the material · Esc: stop</source>
        <translation>クリック: マテリアルを取得 · Esc: 終了</translation>
    </message>
    <message>
        <source>Select a shape or a model to put the material on.</source>
        <translation>マテリアルを割り当てる図形かモデルを選択してください。</translation>
    </message>
    <message>
        <source>Nothing was changed: that material is not in this scene.</source>
        <translation>何も変更されませんでした: そのマテリアルはこのシーンにありません。</translation>
    </message>
    <message>
        <source>say which materials a folder of pictures makes</source>
        <translation>画像のフォルダーからできるマテリアルを表示する</translation>
    </message>
    <message>
        <source>Lists the materials that pictures would make, and what is left out.</source>
        <translation>画像からできるマテリアルと、除外されるものを一覧表示します。</translation>
    </message>
    <message>
        <source>Print progress and the materials as JSON lines.</source>
        <translation>進行状況とマテリアルを JSON 行で出力します。</translation>
    </message>
    <message>
        <source>A folder in which to store the materials&apos; pictures.</source>
        <translation>マテリアルの画像を保存するフォルダー。</translation>
    </message>
    <message>
        <source>A picture, or a folder of them.</source>
        <translation>画像、または画像のフォルダー。</translation>
    </message>
    <message>
        <source>the key of a material, or a name that just one has</source>
        <translation>マテリアルのキー、または 1 つのマテリアルだけが持つ名前</translation>
    </message>
    <message>
        <source>the name of a model&apos;s own material, or of a shape&apos;s face</source>
        <translation>モデル独自のマテリアルの名前、または図形の面の名前</translation>
    </message>
    <message>
        <source>a picture or a folder</source>
        <translation>画像またはフォルダー</translation>
    </message>
    <message>
        <source>%1 holds a scene or something else, which would be lost; choose another name</source>
        <translation>%1 にはシーンなどが入っており、失われてしまいます。別の名前を選んでください</translation>
    </message>
    <message>
        <source>%1 does not hold what is to be updated</source>
        <translation>%1 には更新する対象が入っていません</translation>
    </message>
    <message>
        <source>“%1” is in the Materials panel.</source>
        <translation>「%1」はマテリアルパネルにあります。</translation>
    </message>
    <message>
        <source>Save to Library</source>
        <translation>ライブラリに保存</translation>
    </message>
    <message>
        <source>Diorama scenes (*.diorama)</source>
        <translation>Diorama シーン (*.diorama)</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>保存されませんでした</translation>
    </message>
    <message>
        <source>This computer does not yet have the meshes or pictures of %1.</source>
        <translation>このコンピューターには %1 のメッシュまたは画像がまだありません。</translation>
    </message>
    <message>
        <source>Replace what is in %1?</source>
        <translation>%1 の内容を置き換えますか?</translation>
    </message>
    <message>
        <source>The file holds work that this scene does not have. Saving replaces it, and cannot be undone.</source>
        <translation>ファイルには、このシーンにない作業が入っています。保存すると置き換えられ、元に戻せません。</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 を保存中</translation>
    </message>
    <message>
        <source>Nothing was updated</source>
        <translation>更新されませんでした</translation>
    </message>
    <message>
        <source>“%1” is as in the library.</source>
        <translation>「%1」はライブラリと同じです。</translation>
    </message>
    <message>
        <source>Replace the changes made in this scene?</source>
        <translation>このシーンでの変更を置き換えますか?</translation>
    </message>
    <message>
        <source>These were changed here since they came from the library: %1. Updating replaces that for everyone, and Undo brings it back. Instances keep their overrides.</source>
        <translation>ライブラリから取り込んだ後に、ここで変更されています: %1。更新すると全員に対して置き換えられますが、元に戻すこともできます。インスタンスのオーバーライドは残ります。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Save to Library…</source>
        <translation>ライブラリに保存…</translation>
    </message>
    <message>
        <source>Update from Library</source>
        <translation>ライブラリから更新</translation>
    </message>
    <message>
        <source>the file holds work that this scene does not have; &quot;overwrite&quot; replaces it</source>
        <translation>ファイルにはこのシーンにない作業が入っています。&quot;overwrite&quot; で置き換えられます</translation>
    </message>
    <message>
        <source>this machine knows no file for it; give the &quot;path&quot;</source>
        <translation>このマシンは該当するファイルを知りません。&quot;path&quot; を指定してください</translation>
    </message>
    <message>
        <source>this scene has changed %1; &quot;overwrite&quot; replaces that</source>
        <translation>このシーンで %1 が変更されています。&quot;overwrite&quot; で置き換えられます</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Room</source>
        <comment>of a building</comment>
        <translation>部屋</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁の列</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>開口部</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>ドア</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>in a wall</comment>
        <translation>窓</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Draw a Box</source>
        <translation>ボックスを描く</translation>
    </message>
    <message>
        <source>Draw a Wedge</source>
        <translation>くさびを描く</translation>
    </message>
    <message>
        <source>Draw Stairs</source>
        <translation>階段を描く</translation>
    </message>
    <message>
        <source>Draw an Arch</source>
        <translation>アーチを描く</translation>
    </message>
    <message>
        <source>Draw a Cylinder</source>
        <translation>円柱を描く</translation>
    </message>
    <message>
        <source>Draw a Room</source>
        <translation>部屋を描く</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>壁を描く</translation>
    </message>
    <message>
        <source>Cut a Door or Window</source>
        <translation>ドアや窓をくり抜く</translation>
    </message>
    <message>
        <source>Drag Faces</source>
        <translation>面をドラッグ</translation>
    </message>
    <message>
        <source>By %1, to a size of %2</source>
        <translation>移動 %1、サイズ %2</translation>
    </message>
    <message>
        <source>Type a distance · Ctrl: no snapping · Esc: cancel</source>
        <translation>距離を入力 · Ctrl: スナップなし · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Drag a face or a dot: move that side · Click: select · Shift: select more · Esc: stop</source>
        <translation>面か点をドラッグ: その面を移動 · クリック: 選択 · Shift: 選択に追加 · Esc: 終了</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>奥行き</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>To the opposite corner · Type a measure · Tab: the next one · Ctrl: no snapping · Esc: cancel</source>
        <translation>対角まで動かす · 寸法を入力 · Tab: 次の寸法 · Ctrl: スナップなし · Esc: キャンセル</translation>
    </message>
    <message>
        <source>%1: drag its footprint on any surface · Ctrl: no snapping · Esc: stop</source>
        <translation>%1: 任意の面で底面をドラッグ · Ctrl: スナップなし · Esc: 終了</translation>
    </message>
    <message>
        <source>R: turn 90° · %1</source>
        <translation>R: 90° 回転 · %1</translation>
    </message>
    <message>
        <source>Drag the room&apos;s footprint · Ctrl: no snapping · Esc: stop</source>
        <translation>部屋の底面をドラッグ · Ctrl: スナップなし · Esc: 終了</translation>
    </message>
    <message>
        <source>Drag a rectangle on a wall or a floor to cut through it · Ctrl: no snapping · Esc: stop</source>
        <translation>壁や床の上で長方形をドラッグしてくり抜く · Ctrl: スナップなし · Esc: 終了</translation>
    </message>
    <message>
        <source>Click or Enter: finish · Type a measure · Tab: the next one · Ctrl: no snapping · Esc: cancel</source>
        <translation>クリックか Enter: 完了 · 寸法を入力 · Tab: 次の寸法 · Ctrl: スナップなし · Esc: キャンセル</translation>
    </message>
    <message>
        <source>These measures leave nothing to draw. Change one, or press Esc.</source>
        <translation>この寸法では何も描けません。寸法を変えるか、Esc を押してください。</translation>
    </message>
    <message>
        <source>Click where the walls begin · Ctrl: no snapping · Esc: stop</source>
        <translation>壁の始点をクリック · Ctrl: スナップなし · Esc: 終了</translation>
    </message>
    <message>
        <source>Click: a corner · Click it again, or the first: end · Type a length · Backspace: one back · Esc: cancel</source>
        <translation>クリック: 角を置く · 同じ角か最初の角をクリック: 終点 · 長さを入力 · Backspace: 1 つ戻る · Esc: キャンセル</translation>
    </message>
    <message>
        <source>That wall is too short for so sharp a corner.</source>
        <translation>この壁は、これほど鋭い角には短すぎます。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Draw shapes, rooms, walls and openings</source>
        <translation>形状、部屋、壁、開口部を描く</translation>
    </message>
    <message>
        <source>a number from -%L1 to %L1</source>
        <translation>-%L1 から %L1 までの数</translation>
    </message>
    <message>
        <source>a shape that has this face</source>
        <translation>この面を持つ形状</translation>
    </message>
    <message>
        <source>This scene has another version of %1, and keeps using that.</source>
        <translation>このシーンには %1 の別のバージョンがあり、引き続きそちらが使われます。</translation>
    </message>
    <message>
        <source>someone has just changed what it depends on; try again</source>
        <translation>前提となるものを他の人が変更しました。もう一度お試しください</translation>
    </message>
    <message>
        <source>it would drop what has been done to %1 since</source>
        <translation>その後 %1 に加えた変更が失われてしまいます</translation>
    </message>
    <message numerus="yes">
        <source>Deleting them also deletes %Ln other object(s) inside them.</source>
        <translation>
            <numerusform>削除すると、中にある他の %Ln 個のオブジェクトも削除されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>a position, rotation or scale</comment>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Clear Position</source>
        <translation>位置をクリア</translation>
    </message>
    <message>
        <source>Clear Rotation</source>
        <translation>回転をクリア</translation>
    </message>
    <message>
        <source>Clear Scale</source>
        <translation>スケールをクリア</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>ほかを非表示</translation>
    </message>
    <message>
        <source>Halve the Snap Step</source>
        <translation>スナップの刻みを半分に</translation>
    </message>
    <message>
        <source>Double the Snap Step</source>
        <translation>スナップの刻みを 2 倍に</translation>
    </message>
    <message>
        <source>One drag lays no more than this. Let go, and drag again.</source>
        <translation>1 回のドラッグで置けるのはここまでです。いったん離して、もう一度ドラッグしてください。</translation>
    </message>
    <message>
        <source>Let go to keep them · Esc: cancel</source>
        <translation>離す: 確定 · Esc: キャンセル</translation>
    </message>
    <message>
        <source>“%1” is there already.</source>
        <translation>そこにはすでに「%1」があります。</translation>
    </message>
    <message>
        <source>Click: place %1 · Drag: one in each cell · T: turn 90° · Ctrl: snap · Esc: stop</source>
        <translation>クリック: %1 を配置 · ドラッグ: 各マスに配置 · T: 90° 回転 · Ctrl: スナップ · Esc: 終了</translation>
    </message>
    <message>
        <source>Click: place %1 · T: turn 90° · Ctrl: snap · Esc: stop</source>
        <translation>クリック: %1 を配置 · T: 90° 回転 · Ctrl: スナップ · Esc: 終了</translation>
    </message>
    <message>
        <source>Snap step</source>
        <translation>スナップの刻み</translation>
    </message>
    <message>
        <source>Snap step (%1 halves it, %2 doubles it)</source>
        <translation>スナップの刻み (%1 で半分、%2 で 2 倍)</translation>
    </message>
    <message>
        <source>a number from %L1 to %L2</source>
        <translation>%L1 から %L2 までの数</translation>
    </message>
    <message>
        <source>Cannot write %1: something else has written it since the last export. To replace it, choose it in File &gt; Export</source>
        <translation>%1 を書き込めません: 前回のエクスポートの後に別のプログラムが書き込んでいます。置き換えるには、ファイル &gt; エクスポート でこのファイルを選んでください</translation>
    </message>
    <message>
        <source>Steering %1: Ctrl+0 stops</source>
        <translation>%1 を操作中: Ctrl+0 で終了</translation>
    </message>
    <message>
        <source>Looking through %1: Ctrl+0 steers it</source>
        <translation>%1 の視点: Ctrl+0 でカメラを操作</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>土</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>砂</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>a stroke needs a terrain as its parent</source>
        <translation>ストロークの親は地形である必要があります</translation>
    </message>
    <message>
        <source>that is not a point of a path</source>
        <translation>それはパスの点ではありません</translation>
    </message>
    <message>
        <source>a path repeats a prefab, a model, a shape or a group</source>
        <translation>パスに並べられるのはプレハブ、モデル、図形、グループです</translation>
    </message>
    <message>
        <source>Scattered %1</source>
        <translation>散布した %1</translation>
    </message>
    <message>
        <source>one stroke tries at most %L1 places; use a smaller brush or a lower density</source>
        <translation>1 回のストロークで試せる場所は最大 %L1 か所です。ブラシを小さくするか、密度を下げてください</translation>
    </message>
    <message>
        <source>one stroke places at most %L1 objects</source>
        <translation>1 回のストロークで置けるオブジェクトは最大 %L1 個です</translation>
    </message>
    <message>
        <source>Shape the ground</source>
        <translation>地面を整形</translation>
    </message>
    <message>
        <source>Paint the ground</source>
        <translation>地面をペイント</translation>
    </message>
    <message>
        <source>Settle %1</source>
        <translation>%1 を落として積む</translation>
    </message>
    <message>
        <source>The height picture of “%1” is missing, or cannot be read.</source>
        <translation>「%1」の高さ画像がないか、読み込めません。</translation>
    </message>
    <message>
        <source>“%1” is not shown whole: %2.</source>
        <translation>「%1」は一部が表示されていません: %2。</translation>
    </message>
    <message>
        <source>a scene has at most %1 terrains, with %L2 samples together</source>
        <translation>シーンの地形は最大 %1 個、サンプルは合計 %L2 個までです</translation>
    </message>
    <message>
        <source>a terrain&apos;s strokes cover at most %1 billion samples together; export its height picture, and start a new terrain from that</source>
        <translation>1 つの地形のストロークが覆えるサンプルは合計 %1 × 10 億個までです。高さ画像をエクスポートし、そこから新しい地形を始めてください</translation>
    </message>
    <message>
        <source>at most %1 materials can be painted on one terrain</source>
        <translation>1 つの地形に塗れるマテリアルは最大 %1 個です</translation>
    </message>
    <message>
        <source>a path has at most %L1 points</source>
        <translation>パスの点は最大 %L1 個です</translation>
    </message>
    <message>
        <source>the copies along a path have at most %L1 parts, and those along all paths %L2</source>
        <translation>1 本のパスに沿ったコピーのパーツは最大 %L1 個、すべてのパスで %L2 個までです</translation>
    </message>
    <message>
        <source>Stay on the ground</source>
        <translation>地面に追従</translation>
    </message>
    <message>
        <source>Above the ground</source>
        <translation>地面からの高さ</translation>
    </message>
    <message>
        <source>Width and depth</source>
        <translation>幅と奥行き</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解像度</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>起伏</translation>
    </message>
    <message>
        <source>Hill size</source>
        <translation>丘の大きさ</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Height picture</source>
        <translation>高さ画像</translation>
    </message>
    <message>
        <source>On slopes</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>Steeper than</source>
        <translation>この角度以上</translation>
    </message>
    <message>
        <source>High up</source>
        <translation>高所</translation>
    </message>
    <message>
        <source>Higher than</source>
        <translation>この高さ以上</translation>
    </message>
    <message>
        <source>Low down</source>
        <translation>低所</translation>
    </message>
    <message>
        <source>Lower than</source>
        <translation>この高さ以下</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>目標の高さ</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Follow the ground</source>
        <translation>地面に沿う</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>載せるもの</translation>
    </message>
    <message>
        <source>Level the ground</source>
        <translation>地面をならす</translation>
    </message>
    <message>
        <source>Shoulder</source>
        <translation>のり面</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>並べるもの</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>端をつなぐ</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>直立</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>右へのずれ</translation>
    </message>
    <message>
        <source>Turned by</source>
        <translation>回転角</translation>
    </message>
    <message>
        <source>Fog distance</source>
        <translation>霧の距離</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>散布済み</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>盛る</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>掘る</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>なめらか</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>平ら</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>塗る</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>A road</source>
        <translation>道</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>at most %L1 points</source>
        <translation>最大 %L1 個の点</translation>
    </message>
    <message>
        <source>pairs of numbers from %1 to %2</source>
        <translation>%1 から %2 までの数値の組</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>ストローク</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>a list such as [[0, 0], [4, 2]]</source>
        <translation>[[0, 0], [4, 2]] のようなリスト</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 個の点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln path(s) will lose their copies of it.</source>
        <translation>
            <numerusform>%Ln 本のパスからそのコピーがなくなります。</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Click: the first point · Ctrl: snap · Esc: stop</source>
        <translation>クリック: 最初の点 · Ctrl: スナップ · Esc: 終了</translation>
    </message>
    <message>
        <source>Click: the next point · Enter or the last point: finish · The first point: close · Backspace: take one back · Esc: cancel</source>
        <translation>クリック: 次の点 · Enter か最後の点: 完了 · 最初の点: 閉じる · Backspace: 1 つ戻す · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Let go: keep the stroke · Esc: cancel</source>
        <translation>離す: ストロークを確定 · Esc: キャンセル</translation>
    </message>
    <message>
        <source>The stroke ends here: %1.</source>
        <translation>ストロークはここで終わります: %1。</translation>
    </message>
    <message>
        <source>First choose what to scatter, in the bar above the view.</source>
        <translation>まず、ビューの上のバーで散布するものを選んでください。</translation>
    </message>
    <message>
        <source>Drag on a surface: scatter · Ctrl: take away · [ ]: radius · Esc: stop</source>
        <translation>面の上をドラッグ: 散布 · Ctrl: 取り除く · [ ]: 半径 · Esc: 終了</translation>
    </message>
    <message>
        <source>Drag: raise · Ctrl: lower · Shift: smooth · [ ]: radius · Esc: stop</source>
        <translation>ドラッグ: 盛る · Ctrl: 掘る · Shift: なめらか · [ ]: 半径 · Esc: 終了</translation>
    </message>
    <message>
        <source>Drag: lower · Ctrl: raise · Shift: smooth · [ ]: radius · Esc: stop</source>
        <translation>ドラッグ: 掘る · Ctrl: 盛る · Shift: なめらか · [ ]: 半径 · Esc: 終了</translation>
    </message>
    <message>
        <source>Drag: smooth · [ ]: radius · Esc: stop</source>
        <translation>ドラッグ: なめらかにする · [ ]: 半径 · Esc: 終了</translation>
    </message>
    <message>
        <source>Drag: flatten to the height where you begin · Shift: smooth · [ ]: radius · Esc: stop</source>
        <translation>ドラッグ: 始点の高さで平らにする · Shift: なめらか · [ ]: 半径 · Esc: 終了</translation>
    </message>
    <message>
        <source>Drag: paint · Ctrl: rub out · [ ]: radius · Esc: stop</source>
        <translation>ドラッグ: 塗る · Ctrl: 消す · [ ]: 半径 · Esc: 終了</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it to shape or paint it.</source>
        <translation>「%1」はロックされています。整形やペイントをするにはロックを解除してください。</translation>
    </message>
    <message>
        <source>First choose a material to paint with, in the bar above the view.</source>
        <translation>まず、ビューの上のバーで塗るマテリアルを選んでください。</translation>
    </message>
    <message>
        <source>the keys of prefabs or objects</source>
        <translation>プレハブまたはオブジェクトのキー</translation>
    </message>
    <message>
        <source>a line that is at most %L1 radii long</source>
        <translation>長さが半径の %L1 倍以下の線</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>%1 のサイズを変更</translation>
    </message>
    <message>
        <source>it is %1 × %2 pixels, and a height picture has at most %3 a side</source>
        <translation>%1 × %2 ピクセルですが、高さ画像は 1 辺 %3 ピクセルまでです</translation>
    </message>
    <message>
        <source>Its lowest height is %1 m. To bring it back as it was, give a terrain this picture and a relief of %2 m, and add that height to its position.</source>
        <translation>最も低い高さは %1 m です。元の形に戻すには、地形にこの画像と %2 m の起伏を設定し、位置にその高さを加えてください。</translation>
    </message>
    <message>
        <source>at most %L1 objects, with %L2 parts in all, can settle at once</source>
        <translation>一度に落とせるのはオブジェクト %L1 個、パーツ合計 %L2 個までです</translation>
    </message>
    <message>
        <source>only objects from 1 mm to 1 km across, within 1,000 km of the origin, can settle</source>
        <translation>落とせるのは、大きさが 1 mm から 1 km で、原点から 1,000 km 以内のオブジェクトだけです</translation>
    </message>
    <message>
        <source>only shapes and models that are visible and not locked can settle</source>
        <translation>落とせるのは、表示されていてロックされていない形状とモデルだけです</translation>
    </message>
    <message>
        <source>the objects came near more than %L1 triangles at once, so settle fewer, or hide the most detailed model</source>
        <translation>オブジェクトの近くの三角形が一度に %L1 個を超えました。落とす数を減らすか、最も細かいモデルを非表示にしてください</translation>
    </message>
    <message>
        <source>Some objects were still moving after %1 seconds. Settle them again to go on.</source>
        <translation>%1 秒たっても動いているオブジェクトがありました。続けるには、もう一度「落として積む」を実行してください。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Add a Terrain</source>
        <translation>地形の追加</translation>
    </message>
    <message>
        <source>All of this can be changed later, in the inspector.</source>
        <translation>これらはすべて、後でインスペクターで変更できます。</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>地形を追加</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平地</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>最初の形</translation>
    </message>
    <message>
        <source>a sample every %L1 m</source>
        <translation>%L1 m ごとに 1 サンプル</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Terrain…</source>
        <translation>地形…</translation>
    </message>
    <message>
        <source>Select one terrain, to export its heights.</source>
        <translation>高さをエクスポートする地形を 1 つ選択してください。</translation>
    </message>
    <message>
        <source>Export Height Picture</source>
        <translation>高さ画像をエクスポート</translation>
    </message>
    <message>
        <source>16-bit PNG (*.png)</source>
        <translation>16 ビット PNG (*.png)</translation>
    </message>
    <message>
        <source>The heights were not exported</source>
        <translation>高さをエクスポートできませんでした</translation>
    </message>
    <message>
        <source>Choose a Height Picture…</source>
        <translation>高さ画像を選択…</translation>
    </message>
    <message>
        <source>Export Height Picture…</source>
        <translation>高さ画像をエクスポート…</translation>
    </message>
    <message>
        <source>Settling · Click or Enter: stop here · Esc: cancel</source>
        <translation>落下中 · クリックか Enter: ここで止める · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>落として積む</translation>
    </message>
    <message>
        <source>The scene has no terrain.</source>
        <translation>シーンに地形がありません。</translation>
    </message>
    <message>
        <source>--terrain needs the name or the key of one of these: %1</source>
        <translation>--terrain には次のいずれかの名前またはキーが必要です: %1</translation>
    </message>
    <message>
        <source>Writes a terrain&apos;s heights as a 16-bit grey PNG, with one pixel for each sample.</source>
        <translation>地形の高さを、1 サンプルにつき 1 ピクセルの 16 ビットグレー PNG として書き出します。</translation>
    </message>
    <message>
        <source>The terrain&apos;s name or key, if the scene has several.</source>
        <translation>シーンに地形が複数ある場合の、地形の名前またはキー。</translation>
    </message>
    <message>
        <source>A .diorama file, and the picture to write.</source>
        <translation>.diorama ファイルと、書き出す画像。</translation>
    </message>
    <message>
        <source>write a terrain&apos;s heights as a picture</source>
        <translation>地形の高さを画像として書き出します</translation>
    </message>
    <message>
        <source>a terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>nothing can be put under a stroke</source>
        <translation>ストロークの下には何も置けません</translation>
    </message>
    <message>
        <source>a point stays directly under a path; delete it to take it out</source>
        <translation>点はパスの直下に置く必要があります。取り除くには削除してください</translation>
    </message>
    <message>
        <source>Scatter objects</source>
        <translation>オブジェクトを散布</translation>
    </message>
    <message>
        <source>First make a prefab of an object, or import a model</source>
        <translation>まずオブジェクトからプレハブを作るか、モデルをインポートしてください</translation>
    </message>
    <message>
        <source>%1 already has a field &quot;%2&quot;</source>
        <translation>%1 にはすでにフィールド &quot;%2&quot; があります</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) keep a value that no longer fits, and are listed as problems.</source>
        <translation>
            <numerusform>%Ln 個のオブジェクトに合わなくなった値が残り、問題として表示されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>the object or its field is gone</source>
        <translation>オブジェクトまたはそのフィールドがなくなっています</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (既定値)</translation>
    </message>
    <message>
        <source>field &quot;%1&quot;</source>
        <translation>フィールド &quot;%1&quot;</translation>
    </message>
    <message>
        <source>value &quot;%1&quot;</source>
        <translation>値 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>only a map, such as &quot;properties&quot;, has entries</source>
        <translation>エントリを持つのは &quot;properties&quot; などのマップだけです</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 から %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1 以下</translation>
    </message>
    <message>
        <source>no limits</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>called &quot;%1&quot;</source>
        <translation>名前 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 (list)</source>
        <translation>%1 (リスト)</translation>
    </message>
    <message>
        <source>no choices</source>
        <translation>選択肢なし</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>既定値 %1</translation>
    </message>
    <message>
        <source>no default</source>
        <translation>既定値なし</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>ヘルプなし</translation>
    </message>
    <message>
        <source>help &quot;%1&quot;</source>
        <translation>ヘルプ &quot;%1&quot;</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>順序 %1</translation>
    </message>
    <message>
        <source>The type of “%1” is gone.</source>
        <translation>「%1」のタイプがなくなっています。</translation>
    </message>
    <message numerus="yes">
        <source>The type of “%1” and %Ln more is gone.</source>
        <translation>
            <numerusform>「%1」ほか %Ln 個のタイプがなくなっています。</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no type %1; it may have been deleted</source>
        <translation>タイプ %1 はありません。削除された可能性があります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of &quot;%2&quot; does not fit its field, which needs %3</source>
        <translation>「%2」の「%1」はフィールドに合いません。必要な値: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of &quot;%2&quot; points at an object that is not exported</source>
        <translation>「%2」の「%1」はエクスポートされないオブジェクトを参照しています</translation>
    </message>
    <message>
        <source>types, markers, volumes and routes (only a scene file keeps them)</source>
        <translation>タイプ、マーカー、ボリューム、ルート（保持できるのはシーンファイルだけです）</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; of &quot;%2&quot; goes out as &quot;%3&quot;</source>
        <translation>「%2」のプロパティ「%1」は「%3」としてエクスポートされます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a scale of zero, so Godot gets no collision shape for it</source>
        <translation>「%1」はスケールが 0 のため、Godot 用のコリジョン形状は作られません</translation>
    </message>
    <message>
        <source>it is in no Godot project&apos;s folder, so it is written for Godot 4</source>
        <translation>Godot プロジェクトのフォルダー内ではないため、Godot 4 用に書き出します</translation>
    </message>
    <message>
        <source>Orbit</source>
        <comment>on a web page</comment>
        <translation>周回</translation>
    </message>
    <message>
        <source>Walk</source>
        <comment>on a web page</comment>
        <translation>歩く</translation>
    </message>
    <message>
        <source>Jump</source>
        <comment>on a web page</comment>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>開始地点</translation>
    </message>
    <message>
        <source>the middle of the view</source>
        <translation>ビューの中央</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Made with Diorama, and drawn by three.js.</source>
        <translation>Diorama で作成し、three.js で描画しています。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>The level cannot be shown. The file may be damaged, or too large for this device.</source>
        <translation>レベルを表示できません。ファイルが壊れているか、この端末には大きすぎる可能性があります。</translation>
    </message>
    <message>
        <source>This page needs WebGL, which this browser lacks or has turned off. Turn on its graphics acceleration, or try another browser.</source>
        <translation>このページには WebGL が必要ですが、このブラウザーでは使えないか、無効になっています。グラフィックアクセラレーションを有効にするか、別のブラウザーをお試しください。</translation>
    </message>
    <message>
        <source>Drag to orbit, right-drag or use two fingers to pan, and scroll or pinch to zoom. Click an object to see its values.</source>
        <translation>ドラッグで周回、右ドラッグまたは 2 本指でパン、スクロールまたはピンチでズームします。オブジェクトをクリックすると値が表示されます。</translation>
    </message>
    <message>
        <source>W A S D walks, Shift runs and Space jumps. Move the mouse or drag to look around. Escape frees the mouse.</source>
        <translation>W A S D で歩き、Shift で走り、スペースでジャンプします。マウスを動かすかドラッグして見回します。Esc でマウスを解放します。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language, for a web page</comment>
        <translation>ja</translation>
    </message>
    <message>
        <source>This page needs JavaScript, and a browser from 2022 or later.</source>
        <translation>このページには JavaScript と、2022 年以降のブラウザーが必要です。</translation>
    </message>
    <message>
        <source>Cannot write %1: its meshes and pictures are %2 MiB, and a web page holds up to %3 MiB. Hide some models, or export a selection</source>
        <translation>%1 を書き込めません: メッシュと画像が %2 MiB ありますが、ウェブページに入るのは %3 MiB までです。モデルをいくつか非表示にするか、選択したものをエクスポートしてください</translation>
    </message>
    <message>
        <source>Godot: a scene with bodies, areas and markers (*.tscn)</source>
        <translation>Godot: ボディ、エリア、マーカーを含むシーン (*.tscn)</translation>
    </message>
    <message>
        <source>Web page: one file, to orbit or walk in a browser (*.html)</source>
        <translation>ウェブページ: ブラウザーで周回したり歩いたりできる 1 つのファイル (*.html)</translation>
    </message>
    <message>
        <source>only a prefab, a material or a type can be saved to the library</source>
        <translation>ライブラリに保存できるのはプレハブ、マテリアル、タイプだけです</translation>
    </message>
    <message>
        <source>Other objects point at “%1” or change it, and will lose it.</source>
        <translation>他のオブジェクトが「%1」を参照または変更しており、その対象が失われます。</translation>
    </message>
    <message>
        <source>“%1” differs from “%2” in its name, values or children, and those will be lost.</source>
        <translation>「%1」は名前、値、または子が「%2」と異なり、それらは失われます。</translation>
    </message>
    <message>
        <source>Clear the Reference</source>
        <translation>参照をクリア</translation>
    </message>
    <message>
        <source>Point at “%1”</source>
        <translation>「%1」を参照する</translation>
    </message>
    <message>
        <source>Set to %1</source>
        <translation>%1 に設定</translation>
    </message>
    <message>
        <source>Use the Default: %1</source>
        <translation>既定値を使う: %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Stop Using It</source>
        <translation>使用をやめる</translation>
    </message>
    <message>
        <source>The history no longer holds it. If it comes back with a merge, these objects will not get it again.</source>
        <translation>履歴にはもう残っていません。マージで戻ってきても、これらのオブジェクトには再び割り当てられません。</translation>
    </message>
    <message>
        <source>Remove the Override</source>
        <translation>オーバーライドを削除</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>「%1」を削除</translation>
    </message>
    <message>
        <source>Keep Only “%1”</source>
        <translation>「%1」だけを残す</translation>
    </message>
    <message>
        <source>Broken references</source>
        <translation>壊れた参照</translation>
    </message>
    <message>
        <source>Values that do not fit</source>
        <translation>合わない値</translation>
    </message>
    <message>
        <source>Missing prefabs, materials and types</source>
        <translation>見つからないプレハブ、マテリアル、タイプ</translation>
    </message>
    <message>
        <source>Missing models and pictures</source>
        <translation>見つからないモデルと画像</translation>
    </message>
    <message>
        <source>Overrides whose part is gone</source>
        <translation>パーツがなくなったオーバーライド</translation>
    </message>
    <message>
        <source>Objects on top of each other</source>
        <translation>重なっているオブジェクト</translation>
    </message>
    <message>
        <source>Prefabs that are left empty</source>
        <translation>空のままのプレハブ</translation>
    </message>
    <message>
        <source>Cuts that are not taken out</source>
        <translation>効果のないくり抜き</translation>
    </message>
    <message>
        <source>Land that is not shown whole</source>
        <translation>一部が表示されない地形</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>“%1” in “%2”</source>
        <translation>「%2」内の「%1」</translation>
    </message>
    <message>
        <source>%1 has %2 for “%3”, which needs %4.</source>
        <translation>%1の「%3」は %2 ですが、%4が必要です。</translation>
    </message>
    <message>
        <source>%1 points with “%2” at “%3”, which has gone into the prefab “%4”.</source>
        <translation>%1の「%2」が参照する「%3」は、プレハブ「%4」の中に移りました。</translation>
    </message>
    <message>
        <source>%1 points with “%2” at an object that is gone.</source>
        <translation>%1の「%2」は、なくなったオブジェクトを参照しています。</translation>
    </message>
    <message>
        <source>%1 points with “%2” at several objects that are gone.</source>
        <translation>%1の「%2」は、なくなった複数のオブジェクトを参照しています。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” and %Ln more</source>
        <translation>
            <numerusform>「%1」ほか %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>The model of %1 lacks a picture.</source>
        <translation>%1のモデルに画像が足りません。</translation>
    </message>
    <message>
        <source>The model of %1 is missing.</source>
        <translation>%1のモデルが見つかりません。</translation>
    </message>
    <message>
        <source>A picture of %1 is missing.</source>
        <translation>%1の画像が見つかりません。</translation>
    </message>
    <message>
        <source>“%1” and “%2” lie exactly on top of each other.</source>
        <translation>「%1」と「%2」が完全に重なっています。</translation>
    </message>
    <message numerus="yes">
        <source>“%1”, “%2” and %Ln more lie exactly on top of each other.</source>
        <translation>
            <numerusform>「%1」、「%2」ほか %Ln 個が完全に重なっています。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” changes a part that its prefab no longer has.</source>
        <translation>「%1」は、プレハブにもうないパーツを変更しています。</translation>
    </message>
    <message>
        <source>%1 That is in the prefab “%2”.</source>
        <translation>%1これはプレハブ「%2」の中です。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>アイコン</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>コリジョン</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形</translation>
    </message>
    <message>
        <source>Id of the author</source>
        <translation>作成者のID</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>作成日時</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>返信</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>どくろ</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>コイン</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Door key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>稲妻</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>宝箱</translation>
    </message>
    <message>
        <source>As its parent</source>
        <translation>親と同じ</translation>
    </message>
    <message>
        <source>Convex</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>ボリューム</translation>
    </message>
    <message>
        <source>a whole number of at least %1</source>
        <translation>%1 以上の整数</translation>
    </message>
    <message>
        <source>a number of at least %1</source>
        <translation>%1 以上の数</translation>
    </message>
    <message>
        <source>a whole number of at most %1</source>
        <translation>%1 以下の整数</translation>
    </message>
    <message>
        <source>a number of at most %1</source>
        <translation>%1 以下の数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>text of at most %L1 characters</source>
        <translation>%L1 文字以内のテキスト</translation>
    </message>
    <message>
        <source>a reference such as {&quot;node&quot;: 12}, or null</source>
        <translation>{&quot;node&quot;: 12} のような参照、または null</translation>
    </message>
    <message>
        <source>a list of at most %L1 items</source>
        <translation>%L1 項目以内のリスト</translation>
    </message>
    <message>
        <source>a list in which each item is %1</source>
        <translation>各項目が%1であるリスト</translation>
    </message>
    <message>
        <source>an object that is gone</source>
        <translation>なくなったオブジェクト</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>はい/いいえ</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>there is no member &quot;%1&quot;</source>
        <translation>メンバー &quot;%1&quot; はありません</translation>
    </message>
    <message>
        <source>a name needs from 1 to %1 characters</source>
        <translation>名前は 1 から %1 文字にしてください</translation>
    </message>
    <message>
        <source>two choices are called &quot;%1&quot;</source>
        <translation>&quot;%1&quot; という選択肢が 2 つあります</translation>
    </message>
    <message>
        <source>at least one choice</source>
        <translation>1 つ以上の選択肢</translation>
    </message>
    <message>
        <source>only a number has a &quot;%1&quot;</source>
        <translation>&quot;%1&quot; を持てるのは数値だけです</translation>
    </message>
    <message>
        <source>&quot;min&quot; is above &quot;max&quot;</source>
        <translation>&quot;min&quot; が &quot;max&quot; を超えています</translation>
    </message>
    <message>
        <source>an object such as {&quot;type&quot;: &quot;integer&quot;}</source>
        <translation>{&quot;type&quot;: &quot;integer&quot;} のようなオブジェクト</translation>
    </message>
    <message>
        <source>exports use this name themselves</source>
        <translation>この名前はエクスポートで使われています</translation>
    </message>
    <message>
        <source>only a choice has &quot;choices&quot;</source>
        <translation>&quot;choices&quot; を持てるのは選択だけです</translation>
    </message>
    <message>
        <source>a reference has no default</source>
        <translation>参照に既定値はありません</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot;: %2</source>
        <translation>フィールド &quot;%1&quot;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln type(s) will lose it as their model.</source>
        <translation>
            <numerusform>%Ln 個のタイプがこのモデルを失います。</numerusform>
        </translation>
    </message>
    <message>
        <source>All Reference Arrows</source>
        <translation>すべての参照の矢印</translation>
    </message>
    <message>
        <source>Volume of a Type</source>
        <translation>タイプ付きボリューム</translation>
    </message>
    <message>
        <source>Set Type</source>
        <translation>タイプを設定</translation>
    </message>
    <message>
        <source>New Type…</source>
        <translation>新規タイプ…</translation>
    </message>
    <message>
        <source>No Type</source>
        <translation>タイプなし</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>変換</translation>
    </message>
    <message>
        <source>Select Them</source>
        <translation>それらを選択</translation>
    </message>
    <message>
        <source>Make a type</source>
        <translation>タイプの作成</translation>
    </message>
    <message>
        <source>A type says what an object is in the game, such as Enemy or Door, and which values it has.</source>
        <translation>タイプは、敵やドアなど、オブジェクトがゲーム内で何であり、どんな値を持つかを表します。</translation>
    </message>
    <message>
        <source>Make Type</source>
        <translation>タイプを作成</translation>
    </message>
    <message>
        <source>“%1” has no fields yet.</source>
        <translation>「%1」にはまだフィールドがありません。</translation>
    </message>
    <message>
        <source>Add Fields</source>
        <translation>フィールドを追加</translation>
    </message>
    <message>
        <source>the type has been deleted</source>
        <translation>タイプが削除されています</translation>
    </message>
    <message>
        <source>Delete Type</source>
        <translation>タイプを削除</translation>
    </message>
    <message>
        <source>a type&apos;s model is a prefab, a model, a shape or a group</source>
        <translation>タイプのモデルにできるのはプレハブ、モデル、形状、グループです</translation>
    </message>
    <message>
        <source>the field has been removed</source>
        <translation>フィールドが削除されています</translation>
    </message>
    <message>
        <source>Hide by Type</source>
        <translation>タイプ別に非表示</translation>
    </message>
    <message>
        <source>Show All Types</source>
        <translation>すべてのタイプを表示</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>ボリューム</translation>
    </message>
    <message>
        <source>What is seen</source>
        <translation>見えているもの</translation>
    </message>
    <message>
        <source>The collision, as in the game</source>
        <translation>コリジョン（ゲームと同じ）</translation>
    </message>
    <message>
        <source>Stopped &amp;by</source>
        <translation>ぶつかる対象(&amp;B)</translation>
    </message>
    <message>
        <source>Export again on each save</source>
        <translation>保存するたびに再エクスポート</translation>
    </message>
    <message>
        <source>Include the open notes, for all of the page&apos;s visitors to read</source>
        <translation>未完了のメモを含める (ページの訪問者全員が読めます)</translation>
    </message>
    <message>
        <source>Up to %1 exports can repeat, each of the scene or of up to %L2 objects.</source>
        <translation>繰り返せるエクスポートは %1 件までで、対象はそれぞれシーン全体か %L2 個までのオブジェクトです。</translation>
    </message>
    <message>
        <source>Nothing has been exported yet</source>
        <translation>まだ何もエクスポートしていません</translation>
    </message>
    <message>
        <source>Export on Save</source>
        <translation>保存時にエクスポート</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Pick %1</source>
        <translation>%1 を選ぶ</translation>
    </message>
    <message>
        <source>Go to “%1”</source>
        <translation>「%1」へ移動</translation>
    </message>
    <message>
        <source>What it pointed at is gone. Click to pick another object.</source>
        <translation>参照先がなくなっています。クリックして別のオブジェクトを選んでください。</translation>
    </message>
    <message>
        <source>Click to pick an object.</source>
        <translation>クリックしてオブジェクトを選びます。</translation>
    </message>
    <message>
        <source>“%1” is outside the prefab that you are editing.</source>
        <translation>「%1」は編集中のプレハブの外にあります。</translation>
    </message>
    <message>
        <source>Place an instance of “%1” to get at what is in it.</source>
        <translation>中身を編集するには「%1」のインスタンスを配置してください。</translation>
    </message>
    <message>
        <source>Hidden by type: %1</source>
        <translation>タイプ別に非表示: %1</translation>
    </message>
    <message>
        <source>Click an object for “%1”, here or in the outliner · Ctrl: just that part · Esc: cancel</source>
        <translation>「%1」にするオブジェクトをここかアウトライナーでクリック · Ctrl: そのパーツだけ · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Nothing collides yet, so you are stopped by what is seen. Select a group, and set its Collision in the inspector.</source>
        <translation>コリジョンがまだないため、見えているものにぶつかります。グループを選択し、インスペクターでコリジョンを設定してください。</translation>
    </message>
    <message>
        <source>No floor under your start collides. A player would fall, but the grid holds you.</source>
        <translation>開始位置の下にコリジョンのある床がありません。プレイヤーなら落下しますが、ここではグリッドが支えます。</translation>
    </message>
    <message>
        <source>Stopped by the collision</source>
        <translation>コリジョンにぶつかります</translation>
    </message>
    <message>
        <source>Stopped by what is seen</source>
        <translation>見えているものにぶつかります</translation>
    </message>
    <message>
        <source>Nothing in view collides</source>
        <translation>表示範囲にコリジョンはありません</translation>
    </message>
    <message>
        <source>Only the largest %L1 are shown</source>
        <translation>大きい順に %L1 個だけ表示しています</translation>
    </message>
    <message>
        <source>Some show only their corners</source>
        <translation>一部は角だけを表示しています</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write one like #cc8844.</source>
        <translation>「%1」は色ではありません。#cc8844 のように入力してください。</translation>
    </message>
    <message>
        <source>Prints a line for each problem in a scene. Exits 0 if there is none, 1 if there is, and 2 if it cannot read the file.</source>
        <translation>シーンの問題を 1 行ずつ出力します。問題がなければ 0、あれば 1、ファイルを読めなければ 2 で終了します。</translation>
    </message>
    <message>
        <source>A tscn is a scene for Godot, for the version of the project that it lies in.</source>
        <translation>tscn は Godot のシーンで、置かれたプロジェクトのバージョンに合わせて書き出されます。</translation>
    </message>
    <message>
        <source>The title of an html page. Default: the name of IN.</source>
        <translation>html ページのタイトル。既定: IN の名前。</translation>
    </message>
    <message>
        <source>Put the open notes into an html page, for all its visitors to read.</source>
        <translation>未完了のメモを html ページに含めます。訪問者全員が読めます。</translation>
    </message>
    <message>
        <source>--title and --notes are only for an html page.</source>
        <translation>--title と --notes は html ページ専用です。</translation>
    </message>
    <message>
        <source>list a scene&apos;s problems</source>
        <translation>シーンの問題を一覧表示する</translation>
    </message>
    <message>
        <source>a prefab, a material or a type</source>
        <translation>プレハブ、マテリアル、またはタイプ</translation>
    </message>
    <message>
        <source>%1 has no field &quot;%2&quot;</source>
        <translation>%1 にフィールド &quot;%2&quot; はありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no choice &quot;%2&quot;</source>
        <translation>&quot;%1&quot; に選択肢 &quot;%2&quot; はありません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) have a type, or are pointed at. Ungrouping drops their values, and breaks the references to them.</source>
        <translation>
            <numerusform>%Ln 個のグループにタイプがあるか、参照されています。グループを解除すると、その値は失われ、参照は切れます。</numerusform>
        </translation>
    </message>
    <message>
        <source>the text needs from 1 to %L1 characters</source>
        <translation>テキストは1～%L1文字にしてください</translation>
    </message>
    <message>
        <source>a note holds %1 KiB of replies; go on in a new note</source>
        <translation>1つのメモの返信は%1 KiBまでです。新しいメモで続けてください</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>返信なし</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <comment>a reply</comment>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>Reply</source>
        <comment>a noun</comment>
        <translation>返信</translation>
    </message>
    <message>
        <source>Take back all by %1</source>
        <translation>%1 の操作をすべて取り消し</translation>
    </message>
    <message>
        <source>Take back forbidden changes to %1</source>
        <translation>%1 への許可されていない変更を取り消し</translation>
    </message>
    <message>
        <source>Reply to %1</source>
        <translation>%1に返信</translation>
    </message>
    <message>
        <source>this room has no owners</source>
        <translation>このルームにはオーナーがいません</translation>
    </message>
    <message>
        <source>the two do not have the same owners</source>
        <translation>両者のオーナーが同じではありません</translation>
    </message>
    <message>
        <source>a note in a prefab is written and answered in the prefab itself</source>
        <translation>プレハブ内のメモは、プレハブ自体の中で書いたり返信したりします</translation>
    </message>
    <message>
        <source>a new note or reply must bear your own name, %1</source>
        <translation>新しいメモや返信には自分の名前（%1）が必要です</translation>
    </message>
    <message>
        <source>nobody can change who wrote a note or a reply, or when</source>
        <translation>メモや返信の作成者と日時は誰も変更できません</translation>
    </message>
    <message>
        <source>only %1 can change what %1 wrote</source>
        <translation>%1 が書いた内容を変更できるのは %1 だけです</translation>
    </message>
    <message>
        <source>only %1 or an owner can delete what %1 wrote</source>
        <translation>%1 が書いた内容を削除できるのは %1 かオーナーだけです</translation>
    </message>
    <message>
        <source>“%1” is locked, and only an owner can change it</source>
        <translation>「%1」はロックされており、変更できるのはオーナーだけです</translation>
    </message>
    <message>
        <source>“%1” is locked, and only %2 or an owner can change it</source>
        <translation>「%1」はロックされており、変更できるのは %2 かオーナーだけです</translation>
    </message>
    <message>
        <source>%1, and it uses “%2”</source>
        <translation>%1（その中で「%2」が使われています）</translation>
    </message>
    <message>
        <source>you are a watcher in this room, and an owner has to let you edit</source>
        <translation>このルームでは視聴者のため、編集にはオーナーの許可が必要です</translation>
    </message>
    <message>
        <source>an owner has removed you from this room</source>
        <translation>オーナーがあなたをこのルームから除外しました</translation>
    </message>
    <message>
        <source>only an owner of the room can do that</source>
        <translation>それができるのはルームのオーナーだけです</translation>
    </message>
    <message>
        <source>in this room everyone takes back only their own steps, and that one is by %1</source>
        <translation>このルームでは自分のステップしか取り消せません。これは %1 のステップです</translation>
    </message>
    <message>
        <source>a room holds at most %L1 decisions of its owners; share the scene as a new room</source>
        <translation>ルームに記録できるオーナーの決定は %L1 件までです。シーンを新しいルームとして共有してください</translation>
    </message>
    <message>
        <source>a room needs an owner, so name another one first</source>
        <translation>ルームにはオーナーが必要です。先に別の人をオーナーにしてください</translation>
    </message>
    <message>
        <source>another owner has changed the room&apos;s rules meanwhile</source>
        <translation>その間に別のオーナーがルームのルールを変更しました</translation>
    </message>
    <message>
        <source>the room is looking at an old step, and you may not take back the later ones</source>
        <translation>ルームは過去のステップを表示中で、それ以降のステップを取り消す権限がありません</translation>
    </message>
    <message>
        <source>a reply&apos;s id needs from 1 to %1 characters</source>
        <translation>返信のIDは1～%1文字にしてください</translation>
    </message>
    <message>
        <source>a person&apos;s id, which is 16 hexadecimal digits</source>
        <translation>人のID（16桁の16進数）</translation>
    </message>
    <message>
        <source>a time such as &quot;2026-03-01T09:30:00Z&quot;</source>
        <translation>&quot;2026-03-01T09:30:00Z&quot; のような時刻</translation>
    </message>
    <message>
        <source>only an object of the scene itself can be locked, and no part of an instance</source>
        <translation>ロックできるのはシーン自体のオブジェクトだけで、インスタンスのパーツはできません</translation>
    </message>
    <message>
        <source>you cannot remove yourself</source>
        <translation>自分自身は除外できません</translation>
    </message>
    <message>
        <source>an owner had changed the room&apos;s rules, and they do not allow it</source>
        <translation>オーナーがルームのルールを変更しており、その作業は許可されていません</translation>
    </message>
    <message>
        <source>an owner is presenting</source>
        <translation>オーナーが発表中です</translation>
    </message>
    <message>
        <source>An owner has removed you from this room.</source>
        <translation>オーナーがあなたをこのルームから除外しました。</translation>
    </message>
    <message>
        <source>Play the History</source>
        <translation>履歴を再生</translation>
    </message>
    <message>
        <source>Back to the Present</source>
        <translation>現在に戻る</translation>
    </message>
    <message>
        <source>Mark Changes in the Viewport</source>
        <translation>変更をビューポートに表示</translation>
    </message>
    <message numerus="yes">
        <source>Took back what %1 did to %Ln object(s).</source>
        <translation>
            <numerusform>%1 が %Ln 個のオブジェクトに行った操作を取り消しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing by %1 is left to take back.</source>
        <translation>%1 の操作で取り消せるものは残っていません。</translation>
    </message>
    <message>
        <source>This makes %1 a watcher, and takes back all that they have done in this room, as one step. Everyone else&apos;s work stays, and what %1 deleted or undid comes back.</source>
        <translation>%1 を視聴者にし、このルームで行ったすべての操作を 1 ステップで取り消します。ほかの人の作業はそのまま残り、%1 が削除したり元に戻したりしたものは復元されます。</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>%1 keeps a copy of the scene, and can change nothing here any more.</source>
        <translation>%1 にはシーンのコピーが残りますが、ここでは何も変更できなくなります。</translation>
    </message>
    <message>
        <source>%1 keeps a copy of the scene, and sees nothing new. The room gets a new link. Everyone who is here follows by themselves, and anyone who is away has to be let in again.</source>
        <translation>%1 にはシーンのコピーが残りますが、以後の変更は見えません。ルームのリンクは新しくなります。今いる人は自動的に移り、不在の人は改めて入室の許可が必要です。</translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation>除外する</translation>
    </message>
    <message>
        <source>Rules of the Room</source>
        <translation>ルームのルール</translation>
    </message>
    <message>
        <source>Newcomers Start as Watchers</source>
        <translation>新しい参加者は視聴者から始める</translation>
    </message>
    <message>
        <source>Watchers May Leave Notes</source>
        <translation>視聴者もメモを残せる</translation>
    </message>
    <message>
        <source>Everyone Undoes Only Their Own Steps</source>
        <translation>各自が自分のステップだけを元に戻す</translation>
    </message>
    <message>
        <source>Everyone&apos;s Roles…</source>
        <translation>全員の役割…</translation>
    </message>
    <message>
        <source>Who May Change This…</source>
        <translation>変更できる人…</translation>
    </message>
    <message>
        <source>Stop Them and Take Back Their Work…</source>
        <translation>編集を止めて作業を取り消す…</translation>
    </message>
    <message>
        <source>Remove from the Room…</source>
        <translation>ルームから除外…</translation>
    </message>
    <message>
        <source>Take Back All by %1 from This Step On</source>
        <translation>このステップ以降の %1 の操作をすべて取り消す</translation>
    </message>
    <message>
        <source>Take Back All by %1 After This Step</source>
        <translation>このステップより後の %1 の操作をすべて取り消す</translation>
    </message>
    <message>
        <source>As an owner, %1 can change anyone&apos;s role, yours too, and remove anyone.</source>
        <translation>オーナーになると、%1 はあなたを含む全員の役割を変更でき、誰でも除外できます。</translation>
    </message>
    <message>
        <source>Make Owner</source>
        <translation>オーナーにする</translation>
    </message>
    <message>
        <source>Everyone&apos;s Roles</source>
        <translation>全員の役割</translation>
    </message>
    <message>
        <source>All who have been in this room. A role stays with a person when they come back. Someone who was removed also needs the room&apos;s new link.</source>
        <translation>このルームに入ったことのある全員です。役割は再入室しても変わりません。除外された人には、ルームの新しいリンクも必要です。</translation>
    </message>
    <message>
        <source>Who May Change “%1”?</source>
        <translation>「%1」を変更できる人</translation>
    </message>
    <message numerus="yes">
        <source>Who May Change These %n Objects?</source>
        <translation>
            <numerusform>これら %n 個のオブジェクトを変更できる人</numerusform>
        </translation>
    </message>
    <message>
        <source>The lock holds all that lies inside, and the materials and prefabs that are used there. Others can still pin notes to it.</source>
        <translation>ロックは中のすべてと、そこで使われているマテリアルやプレハブに及びます。ほかの人もメモは付けられます。</translation>
    </message>
    <message>
        <source>Anyone who may edit</source>
        <translation>編集できる人全員</translation>
    </message>
    <message>
        <source>Only owners</source>
        <translation>オーナーのみ</translation>
    </message>
    <message>
        <source>%1 and owners</source>
        <translation>%1 とオーナー</translation>
    </message>
    <message>
        <source>&amp;Who</source>
        <translation>対象(&amp;W)</translation>
    </message>
    <message>
        <source>The link is copied. Anyone who has it can watch the scene.</source>
        <translation>リンクをコピーしました。リンクを持つ人は誰でもシーンを視聴できます。</translation>
    </message>
    <message>
        <source>Only its author can change what a note says. You can reply to it.</source>
        <translation>メモの内容を変更できるのは作成者だけです。返信はできます。</translation>
    </message>
    <message>
        <source>Edit the Reply</source>
        <translation>返信を編集</translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s)</source>
        <translation>
            <numerusform>返信%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>An owner has to let you edit, so nothing was changed.</source>
        <translation>編集にはオーナーの許可が必要なため、何も変更されませんでした。</translation>
    </message>
    <message>
        <source>Ask to Edit</source>
        <translation>編集を申請</translation>
    </message>
    <message>
        <source>%1 took back what %2 did.</source>
        <translation>%1 が %2 の操作を取り消しました。</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>オーナー</translation>
    </message>
    <message>
        <source>Editor</source>
        <comment>a role</comment>
        <translation>編集者</translation>
    </message>
    <message>
        <source>Watcher</source>
        <translation>視聴者</translation>
    </message>
    <message>
        <source>Removed</source>
        <comment>a role</comment>
        <translation>除外済み</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>日付なし</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨日</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <extracomment>A date, in the format of Qt&apos;s QDate. A locale&apos;s short form may have only two digits of the year.</extracomment>
        <translation>yyyy年M月d日(ddd)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a day and a time</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: new reply %2</source>
        <translation>%1: 新しい返信 %2</translation>
    </message>
    <message>
        <source>%1: deleted reply %2</source>
        <translation>%1: 削除された返信 %2</translation>
    </message>
    <message>
        <source>the key of a note</source>
        <translation>メモのキー</translation>
    </message>
    <message>
        <source>Become the owner of the room, if this peer is the first to enter it.</source>
        <translation>このピアが最初に入室した場合、ルームのオーナーになります。</translation>
    </message>
    <message>
        <source>A watcher cannot become the owner of a room. Leave out --own or --watch.</source>
        <translation>視聴者はルームのオーナーになれません。--own か --watch を外してください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) keep their value as an ordinary property.</source>
        <translation>
            <numerusform>%Ln 個のオブジェクトの値は通常のプロパティとして残ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>an anchor is made by putting an object under a part</source>
        <translation>アンカーは、オブジェクトをパーツの下に置くと作られます</translation>
    </message>
    <message>
        <source>its objects form a cycle: one lies under itself</source>
        <translation>オブジェクトが循環しています: 自分自身の下にあるオブジェクトがあります</translation>
    </message>
    <message>
        <source>its objects are nested more than %1 deep</source>
        <translation>オブジェクトの入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>an object&apos;s extras are left out: %1</source>
        <translation>オブジェクトの extras は省かれました: %1</translation>
    </message>
    <message>
        <source>object %1 has two parents, or is part of a cycle</source>
        <translation>オブジェクト %1 に親が 2 つあるか、循環しています</translation>
    </message>
    <message>
        <source>it has more than %1 objects and instances</source>
        <translation>オブジェクトとインスタンスが %1 個を超えています</translation>
    </message>
    <message>
        <source>the object &quot;%1&quot;: %2</source>
        <translation>オブジェクト「%1」: %2</translation>
    </message>
    <message>
        <source>other programs keep changing it</source>
        <translation>ほかのプログラムが変更し続けています</translation>
    </message>
    <message>
        <source>%1 is in use by another copy of Diorama.</source>
        <translation>%1 は別の Diorama が使用しています。</translation>
    </message>
    <message>
        <source>an object of kind &quot;%1&quot; has no &quot;%2&quot;</source>
        <translation>種類が「%1」のオブジェクトに「%2」はありません</translation>
    </message>
    <message>
        <source>the key of an object, or null</source>
        <translation>オブジェクトのキーまたは null</translation>
    </message>
    <message>
        <source>objects are nested more than %1 deep</source>
        <translation>オブジェクトの入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>a scene holds at most %L1 objects</source>
        <translation>シーンに置けるオブジェクトは %L1 個までです</translation>
    </message>
    <message>
        <source>the others could not follow to a new link while you are offline</source>
        <translation>接続が切れている間は、ほかの人が新しいリンクに移れません</translation>
    </message>
    <message>
        <source>This room already has %1 people editing, which is as many as it can hold. You are editing alone until someone leaves.</source>
        <translation>このルームで編集している人はすでに上限の %1 人です。誰かが退出するまで、ひとりでの編集になります。</translation>
    </message>
    <message>
        <source>This room has probably moved to a new link, as it does when an owner removes someone. Ask an owner for that link. Your work is kept.</source>
        <translation>このルームは新しいリンクに移ったようです。オーナーが誰かを除外すると、リンクが変わります。新しいリンクをオーナーに尋ねてください。あなたの作業は保存されています。</translation>
    </message>
    <message>
        <source>the autosave would take more than %1 GiB</source>
        <translation>自動保存が %1 GiB を超えてしまいます</translation>
    </message>
    <message>
        <source>The end of this room&apos;s autosave was damaged, so the last changes in it are lost. All before them has been restored.</source>
        <translation>このルームの自動保存の末尾が破損していたため、最後のいくつかの編集は失われました。それより前はすべて復元されています。</translation>
    </message>
    <message>
        <source>The autosave %1 is from a newer version of Diorama, and has been left as it is.</source>
        <translation>自動保存 %1 は新しいバージョンの Diorama のものなので、そのままにしてあります。</translation>
    </message>
    <message>
        <source>An autosave of this room is damaged and cannot be restored. It has been kept as %1.</source>
        <translation>このルームの自動保存が破損しており、復元できません。%1 として保管しました。</translation>
    </message>
    <message>
        <source>The autosave %1 could not be merged, because %2. It has been left as it is.</source>
        <translation>自動保存 %1 をマージできませんでした: %2。そのままにしてあります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) will lose the type “%1”. Values that were set stay, as ordinary properties.</source>
        <translation>
            <numerusform>%Ln 個のオブジェクトがタイプ「%1」を失います。設定済みの値は通常のプロパティとして残ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Material&apos;s</source>
        <comment>in a narrow field</comment>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Model&apos;s own</source>
        <comment>in a narrow field</comment>
        <translation>モデルの値</translation>
    </message>
    <message>
        <source>Install the newest graphics driver from the maker of this computer or of its graphics chip (Intel, AMD or NVIDIA), and start Diorama again. In a virtual machine, turn on 3D acceleration.</source>
        <translation>このコンピューターまたはグラフィックスチップのメーカー (Intel、AMD、NVIDIA) の最新のグラフィックスドライバーをインストールし、Diorama を起動し直してください。仮想マシンでは 3D アクセラレーションをオンにしてください。</translation>
    </message>
    <message>
        <source>Install or update the graphics driver (on Debian: libgl1-mesa-dri and libglx-mesa0), and restart the computer. If the graphics chip is too old, start Diorama with LIBGL_ALWAYS_SOFTWARE=1, which draws without it.</source>
        <translation>グラフィックスドライバー (Debian では libgl1-mesa-dri と libglx-mesa0) をインストールまたは更新し、コンピューターを再起動してください。グラフィックスチップが古すぎる場合は、LIBGL_ALWAYS_SOFTWARE=1 を指定して Diorama を起動すると、チップを使わずに描画します。</translation>
    </message>
    <message>
        <source>Diorama needs OpenGL 3.3 to draw the scene, and this computer does not offer it.</source>
        <translation>シーンの描画には OpenGL 3.3 が必要ですが、このコンピューターでは使えません。</translation>
    </message>
    <message>
        <source>Drawing needs textures of %1 pixels a side, and the graphics driver allows %2.</source>
        <translation>描画には一辺 %1 ピクセルのテクスチャが必要ですが、グラフィックスドライバーの上限は %2 です。</translation>
    </message>
    <message>
        <source>A calculation has at most %1 characters.</source>
        <translation>式は %1 文字までです。</translation>
    </message>
    <message>
        <source>Everyone has the same scene</source>
        <translation>全員が同じシーンを持っています</translation>
    </message>
    <message>
        <source>Start Screen</source>
        <translation>スタート画面</translation>
    </message>
    <message>
        <source>Lighthouse Island</source>
        <translation>灯台の島</translation>
    </message>
    <message>
        <source>A small scene of shapes, prefabs and materials</source>
        <translation>図形、プレハブ、マテリアルでできた小さなシーン</translation>
    </message>
    <message>
        <source>Block-Out Building</source>
        <translation>ブロックアウトの建物</translation>
    </message>
    <message>
        <source>Rooms, stairs and doors to walk through</source>
        <translation>歩いて回れる部屋、階段、ドア</translation>
    </message>
    <message>
        <source>Valley</source>
        <translation>谷</translation>
    </message>
    <message>
        <source>Terrain with a road, a fence and a wood</source>
        <translation>道路、柵、森のある地形</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>ダンジョン</translation>
    </message>
    <message>
        <source>A playable level with enemies and a trigger</source>
        <translation>敵とトリガーのある遊べるレベル</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>教室</translation>
    </message>
    <message>
        <source>A village with a plot for each pupil</source>
        <translation>生徒ごとに区画のある村</translation>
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
    <message>
        <source>Choose a picture</source>
        <translation>画像を選択</translation>
    </message>
    <message>
        <source>Remove the Picture: %1</source>
        <translation>画像を外す: %1</translation>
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
        <source>Sending your change: %1 of %2</source>
        <translation>変更を送信中: %1 / %2</translation>
    </message>
</context>
<context>
    <name>diorama::TypeFieldsRow</name>
    <message>
        <source>Add a field</source>
        <translation>フィールドを追加</translation>
    </message>
    <message>
        <source>Type its name, such as health, and press Enter.</source>
        <translation>health などの名前を入力して Enter を押します。</translation>
    </message>
</context>
<context>
    <name>diorama::TypeList</name>
    <message>
        <source>Types</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln 個のオブジェクト</numerusform>
        </translation>
    </message>
    <message>
        <source>No types yet. A type, such as Enemy or Door, gives objects their values for the game. Make one with the plus.</source>
        <translation>タイプはまだありません。敵やドアなどのタイプは、オブジェクトにゲーム用の値を与えます。プラスで作成します。</translation>
    </message>
    <message>
        <source>No type has that name.</source>
        <translation>その名前のタイプはありません。</translation>
    </message>
    <message>
        <source>Place a Marker</source>
        <translation>マーカーを配置</translation>
    </message>
    <message>
        <source>Place a Volume</source>
        <translation>ボリュームを配置</translation>
    </message>
    <message>
        <source>Assign to Selection</source>
        <translation>選択範囲に割り当て</translation>
    </message>
    <message>
        <source>Use Selection as Its Model</source>
        <translation>選択をモデルとして使う</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Select Objects That Use It</source>
        <translation>使用しているオブジェクトを選択</translation>
    </message>
</context>
<context>
    <name>diorama::TypeListModel</name>
    <message>
        <source>Click: edit it in the inspector · Double-click: place one · Right-click: more</source>
        <translation>クリック: インスペクターで編集 · ダブルクリック: 配置 · 右クリック: その他</translation>
    </message>
</context>
<context>
    <name>diorama::TypeModelRow</name>
    <message>
        <source>Its markers are drawn as this prefab. It is not exported with them.</source>
        <translation>マーカーはこのプレハブとして描画されます。マーカーと一緒にはエクスポートされません。</translation>
    </message>
    <message>
        <source>Pick an Object as the Model</source>
        <translation>モデルにするオブジェクトを選ぶ</translation>
    </message>
</context>
<context>
    <name>diorama::TypeRow</name>
    <message>
        <source>Edit the Type</source>
        <translation>タイプを編集</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>New Type…</source>
        <translation>新規タイプ…</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
</context>
<context>
    <name>diorama::TypesPanel</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>New Type…</source>
        <translation>新規タイプ…</translation>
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
    <name>diorama::ValueEditor</name>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>ほか %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 Up</source>
        <translation>%1 を上へ移動</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>%1 に追加</translation>
    </message>
</context>
<context>
    <name>diorama::ValuesRow</name>
    <message>
        <source>Default: %1</source>
        <translation>既定値: %1</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 をクリア</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1をリセット</translation>
    </message>
    <message>
        <source>“%1” does not fit. It needs %2.</source>
        <translation>「%1」は合いません。%2が必要です。</translation>
    </message>
    <message>
        <source>Convert to “%1”</source>
        <translation>「%1」に変換</translation>
    </message>
    <message>
        <source>Convert %1</source>
        <translation>%1 を変換</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>何も変更されませんでした: %1。</translation>
    </message>
</context>
<context>
    <name>diorama::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>ビューポート</translation>
    </message>
    <message>
        <source>Your work is safe. The panels still work, and you can save and export.</source>
        <translation>作業内容は失われていません。パネルは引き続き使え、保存やエクスポートもできます。</translation>
    </message>
</context>
<context>
    <name>diorama::Workspace</name>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>何も変更されませんでした: %1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln instance(s) had changed that part. Undo brings those changes back, but a pasted copy does not get them.</source>
        <translation>
            <numerusform>%Ln 個のインスタンスがそのパーツを変更していました。元に戻すと変更も戻りますが、貼り付けたコピーには引き継がれません。</numerusform>
        </translation>
    </message>
</context>
</TS>
