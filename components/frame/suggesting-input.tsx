import { useCombobox } from 'downshift';
import { useRouter } from 'next/navigation';
import { useEffect, useState, type ComponentProps, type KeyboardEvent } from 'react';
import type { Suggested } from '@/lib/search/searcher';
import { findSuggestions } from './find-suggestions';
import { SuggestionText } from './suggestion-text';

export function SuggestingInput({ input, initialText }: { input: ComponentProps<'input'>; initialText: string }) {
  const router = useRouter();
  const [text, setText] = useState(initialText);
  const [found, setFound] = useState<Suggested>({ text: '', suggestions: [] });

  useEffect(() => {
    let wanted = true;
    findSuggestions({ q: text })
      .then((answer) => wanted && setFound(answer))
      // Enter still submits the form, whose page then says what is wrong.
      .catch(() => {});
    return () => void (wanted = false);
  }, [text]);

  const { isOpen, highlightedIndex, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items: found.suggestions,
    inputValue: text,
    selectedItem: null,
    initialIsOpen: input.autoFocus,
    itemToString: (item) => item?.label ?? '',
    onStateChange: ({ type, selectedItem }) => {
      const { InputBlur, InputKeyDownEscape } = useCombobox.stateChangeTypes;
      if (selectedItem && type !== InputBlur) router.push(selectedItem.href);
      if (type === InputKeyDownEscape && !isOpen) setText('');
    },
  });

  // Downshift keeps Enter from an open list's form, even with nothing highlighted.
  function submitOnEnter(event: KeyboardEvent<HTMLInputElement>) {
    if (event.key === 'Enter' && isOpen && highlightedIndex < 0 && !event.nativeEvent.isComposing)
      event.currentTarget.form?.requestSubmit();
  }

  return (
    <>
      <input
        {...getInputProps({
          ...input,
          ref: undefined,
          onKeyDown: submitOnEnter,
          onChange: (event) => setText(event.currentTarget.value),
        })}
      />
      <ul {...getMenuProps({ className: 'menu suggestions', 'aria-label': 'Suggestions' })}>
        {isOpen &&
          found.suggestions.map((item, index) => (
            <li
              key={item.href + item.detail}
              {...getItemProps({ item, index, className: 'menu-item suggestion' })}
              role="option"
              aria-selected={index === highlightedIndex}
            >
              <SuggestionText suggestion={item} />
            </li>
          ))}
      </ul>
      {/* Enter with nothing highlighted goes to the best match. */}
      <input type="hidden" name="go" value="first" />
    </>
  );
}
