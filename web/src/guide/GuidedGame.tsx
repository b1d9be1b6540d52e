import { useEffect, useState } from "preact/hooks";
import { loadGame } from "../games/registry";
import { useConnection } from "../table/session";
import { Connected, ErrorPage } from "../table/TableRoute";
import { Spinner } from "../ui/Loaded";
import { Coached } from "./Coached";
import { type Lesson, startLesson } from "./lesson";
import "./guide.css";

function LessonTable({ lesson, onRestart }: { lesson: Lesson; onRestart: () => void }) {
  return (
    <Connected connection={useConnection(lesson.ticket)} ticket={lesson.ticket}>
      {(session) => <Coached session={session} lesson={lesson} onRestart={onRestart} />}
    </Connected>
  );
}

export function GuidedGame({ name }: { name: string }) {
  const [lesson, setLesson] = useState<Lesson>();
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    if (lesson) return;
    loadGame(name)
      .then(({ guide }) => startLesson(name, guide))
      .then(setLesson, setError);
  }, [lesson]);
  if (error) return <ErrorPage error={error} />;
  return lesson ? <LessonTable lesson={lesson} onRestart={() => setLesson(undefined)} /> : <Spinner />;
}
