export { FieldList } from './FieldList';
export { FileInput, readBase64 } from './FileInput';
export { DialogForm, InlineForm, PageForm } from './frames';
export {
  CheckboxInput,
  ChoiceInput,
  NumberInput,
  SelectInput,
  StepperInput,
  SwitchInput,
  TextAreaInput,
  TextInput,
} from './inputs';
export type { Changes } from './useEdits';
export { useField } from './useField';
export { type Form, type Problems, useForm } from './useForm';
