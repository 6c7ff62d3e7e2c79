import { X } from 'lucide-react';
import { dismiss, type Notice, useNotices } from '../state/notices.ts';
import { Button } from '../ui/Button.tsx';
import { type Task, useTasks } from '../workers/tasks.ts';

const MOST_DETAILS = 200;

function NoticeCard({ notice: { id, tone, text, details, action } }: { notice: Notice }) {
  const act = () => {
    dismiss(id);
    action?.run();
  };
  return (
    <div className={`notice ${tone}`} role={tone === 'problem' ? 'alert' : undefined}>
      <div>
        <p>{text}</p>
        {details && (
          <ul tabIndex={0}>
            {details.slice(0, MOST_DETAILS).map((detail, at) => (
              <li key={at}>{detail}</li>
            ))}
            {details.length > MOST_DETAILS && <li>and {details.length - MOST_DETAILS} more</li>}
          </ul>
        )}
      </div>
      {action && (
        <Button look="plain" onPress={act}>
          {action.label}
        </Button>
      )}
      {(tone === 'problem' || action) && (
        <Button aria-label="Dismiss" icon={X} onPress={() => dismiss(id)} />
      )}
    </div>
  );
}

function TaskCard({ task: { label, done, cancel } }: { task: Task }) {
  return (
    <div className="notice">
      <label>
        {label}…
        <progress value={done} />
      </label>
      <Button look="plain" onPress={cancel}>
        Cancel
      </Button>
    </div>
  );
}

export function Notices() {
  const tasks = useTasks((state) => state.tasks);
  const notices = useNotices((state) => state.notices);
  return (
    // The attribute keeps notices readable and clickable while a dialog is open.
    <div className="notices" aria-live="polite" data-react-aria-top-layer>
      {tasks.map((task) => (
        <TaskCard key={task.id} task={task} />
      ))}
      {notices.map((notice) => (
        <NoticeCard key={notice.id} notice={notice} />
      ))}
    </div>
  );
}
