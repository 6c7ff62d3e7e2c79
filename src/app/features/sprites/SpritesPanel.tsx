import { ChevronDown, ChevronRight, CopyPlus, Trash2 } from 'lucide-react';
import { memo, useState } from 'react';
import { CommandButton } from '../../core/commands/CommandButton.tsx';
import { current, useDerived } from '../../core/state/current.ts';
import { useDocument } from '../../core/state/document.ts';
import { useLinked } from '../../core/state/linked.ts';
import { isProjectFolded } from '../../core/state/own-project.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { duplicateFigure, removeFigure } from '../figures/actions.ts';
import { selectedFigure } from '../figures/selection.ts';
import { MOVE_INTO_GAME } from '../growing/commands.ts';
import { SPRITE_COMMANDS } from './commands.ts';
import { toggleProject } from './folding.ts';
import { listedProject, listedSprites, sectionsOf } from './sections.ts';
import { SpriteList } from './SpriteList.tsx';
import './sprites.css';

/** A list this short is taken in at a glance. */
const FEWEST_TO_SEARCH = 10;

const ListActions = memo(function ListActions() {
  const figure = useDerived(selectedFigure);
  const canMove = useDerived(() => useLinked.getState().sprites.size > 0 && !current()?.link);
  return (
    <>
      {canMove && !figure && <CommandButton command={MOVE_INTO_GAME} />}
      <CommandButton command={SPRITE_COMMANDS.newSprite} />
      {figure ? (
        <>
          <Button
            label="Duplicate figure"
            icon={CopyPlus}
            onPress={() => duplicateFigure(figure)}
          />
          <Button label="Delete figure" icon={Trash2} onPress={() => removeFigure(figure)} />
        </>
      ) : (
        <>
          <CommandButton command={SPRITE_COMMANDS.duplicateSprite} />
          <CommandButton command={SPRITE_COMMANDS.deleteSprite} />
        </>
      )}
    </>
  );
});

export default function SpritesPanel() {
  const project = useDocument((document) => listedProject(document.project));
  const linked = useLinked(({ sprites }) => listedSprites(sprites));
  const firstReading = useLinked(
    ({ reading, sprites, files }) => reading && files.size > 0 && sprites.size === 0,
  );
  const [search, setSearch] = useState('');
  const [showDoubtful, setShowDoubtful] = useState(false);
  const { sure, doubtful } = sectionsOf(linked, project, search);
  const folded = useDerived(isProjectFolded);
  const listed = folded ? sure.filter(({ path }) => path) : sure;
  const own = sure.flatMap(({ path, ids }) => (path ? [] : ids));
  const sections = showDoubtful && doubtful.ids.length > 0 ? [doubtful, ...listed] : listed;
  return (
    <Panel name="sprites" title="Sprites" actions={<ListActions />}>
      {(search || linked.size > 0 || project.sprites.length >= FEWEST_TO_SEARCH) && (
        <input
          type="search"
          className="sprite-search"
          aria-label="Search sprites"
          placeholder="Search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      {firstReading && <p className="hint">Reading the source…</p>}
      {search && sections.length + own.length === 0 && (
        <p className="hint">No sprite or file has that name.</p>
      )}
      <SpriteList sections={sections} />
      {linked.size > 0 && own.length > 0 && (
        <Button
          icon={folded ? ChevronRight : ChevronDown}
          aria-expanded={!folded}
          onPress={toggleProject}
        >
          My project ({own.length})
        </Button>
      )}
      {doubtful.ids.length > 0 && (
        <Button
          icon={showDoubtful ? ChevronDown : ChevronRight}
          aria-expanded={showDoubtful}
          onPress={() => setShowDoubtful(!showDoubtful)}
        >
          {doubtful.title} ({doubtful.ids.length})
        </Button>
      )}
    </Panel>
  );
}
