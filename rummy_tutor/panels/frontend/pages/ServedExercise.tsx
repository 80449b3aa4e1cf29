import { Exercise, type ExerciseProps } from "../exercise/Exercise";
import { useExercise } from "../exercise/useExercise";

/** Any exercise, on a page whose actions are `answer`, `hint` and `reveal`. */
export function ServedExercise(props: Omit<ExerciseProps, "attempt">) {
  return <Exercise {...props} attempt={useExercise(props.exercise)} />;
}
